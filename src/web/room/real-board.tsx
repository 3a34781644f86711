import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseBoard } from "../../rules/board.ts";
import { BoardField } from "../table/board-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { roomText } from "./messages.ts";
import type { Session } from "./session.ts";

export function RealBoard({ session }: { session: Session }): VNode {
  const t = roomText();
  const [text, setText] = useState<string | null>(null);
  const board = parseBoard(text ?? "");
  const start = (event: Event): void => {
    event.preventDefault();
    if (!board.ok) return;
    void session.ask({ type: "start", board: board.value });
    if (session.online) setText(null);
  };
  return (
    <>
      <button type="button" class="button small" onClick={() => setText("")}>
        <Icon name="dice" /> {t.realBoard}
      </button>
      {text !== null && (
        <Dialog title={t.realBoard} onClose={() => setText(null)}>
          <form class="stack" onSubmit={start}>
            <BoardField text={text} onInput={setText} />
            <button type="submit" class="button primary" disabled={!board.ok}>
              {t.realBoardStart}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
