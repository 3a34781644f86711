import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, sizeOf } from "../../rules/board.ts";
import { upright } from "../../rules/shake.ts";
import { type LocalSession, OnThisDevice } from "../local/on-this-device.tsx";
import type { PageProps } from "../platform/router.ts";
import { boardProblemText } from "../table/board-field.tsx";
import { parseBoardLink } from "../table/board-link.ts";
import { Tray } from "../table/tray.tsx";
import { Page } from "../ui/page.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { practiceText } from "./messages.ts";
import { Options, StartButton } from "./options.tsx";
import { progressOn } from "./progress.ts";
import "./setup.css";
import { ShareBoard } from "../table/share-board.tsx";
import { usePractice } from "./use-practice.ts";

function Invitation({ session, board }: { session: LocalSession; board: Board }): VNode {
  const t = practiceText();
  const { engine } = session;
  usePractice(session, false);
  const { all, everyday } = useMemo(() => progressOn(engine.lexicon, engine.offer(board), new Set()), [engine, board]);
  return (
    <Page title={t.board} wide actions={<StartButton session={session} board={board} label={t.playBoard} />}>
      <div class="columns">
        <div class="stack">
          <div class="shown-board">
            <Tray size={sizeOf(board)} shake={upright(board)} />
          </div>
          <p class="centred">{all.possible > 0 ? t.boardHolds(all.possible, everyday.possible) : t.boardIsBare}</p>
        </div>
        <div class="stack">
          <div class="card stack">
            <Options />
          </div>
          <ShareBoard board={board} />
        </div>
      </div>
    </Page>
  );
}

/** Where a link to a board leads. It is played as practice. */
export function BoardPage({ parts }: PageProps): VNode {
  const t = practiceText();
  const board = parseBoardLink(parts);
  if (!board.ok) return <Trouble title={t.brokenLink} advice={t.brokenLinkAdvice(boardProblemText(board.problem))} />;
  return (
    <OnThisDevice name="practice">{(session) => <Invitation session={session} board={board.value} />}</OnThisDevice>
  );
}
