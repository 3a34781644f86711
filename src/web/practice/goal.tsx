import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import "./goal.css";
import { LengthTable, Meter } from "./length-table.tsx";
import { practiceText } from "./messages.ts";
import { isComplete, type Progress } from "./progress.ts";

/** The everyday words first, and then all of them. Tapped, it shows the count by length. */
export function Goal({ progress }: { progress: Progress }): VNode {
  const t = practiceText();
  const [isOpen, setOpen] = useState(false);
  const isPastEveryday = progress.everyday.found === progress.everyday.possible;
  const count = isPastEveryday ? progress.all : progress.everyday;
  return (
    <>
      <button type="button" class="button goal" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <small>
          {isComplete(progress.everyday) && <Icon name="star" />} {isPastEveryday ? t.allWords : t.everyday}
        </small>{" "}
        <span>{t.outOf(count.found, count.possible)}</span>
        <Meter {...count} />
      </button>
      {isOpen && (
        <Dialog title={t.byLength} onClose={() => setOpen(false)}>
          <LengthTable progress={progress} />
        </Dialog>
      )}
    </>
  );
}
