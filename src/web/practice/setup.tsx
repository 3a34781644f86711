import type { VNode } from "preact";
import { isRunning } from "../../protocol/view.ts";
import type { Board } from "../../rules/board.ts";
import { upright } from "../../rules/shake.ts";
import { BEST_BOARDS } from "../../solver/best-boards.ts";
import type { LocalSession } from "../local/on-this-device.tsx";
import { useObserved } from "../platform/observable.ts";
import { href } from "../platform/router.ts";
import { records } from "../records/store.ts";
import { exactPoints } from "../results/points-text.ts";
import { roomText } from "../room/messages.ts";
import { boardLinkParts } from "../table/board-link.ts";
import { Tray } from "../table/tray.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { practiceText } from "./messages.ts";
import { Options, StartButton } from "./options.tsx";
import { foundKeys } from "./progress.ts";
import "./setup.css";

/** A round that was left is paused, and this is the way back to it. */
function WaitingRound({ session }: { session: LocalSession }): VNode | null {
  const t = practiceText();
  const { round, sheet } = session.view;
  // A round that was started here has its countdown before the address changes.
  if (!isRunning(round) || round?.phase === "countdown") return null;
  return (
    <section class="card row apart">
      <div>
        <h2>{t.waiting}</h2>
        <p class="soft">{t.waitingNote(foundKeys(sheet).size)}</p>
      </div>
      <a
        class="button blue"
        href={href("practice", "round")}
        onClick={() => session.client.command({ type: "resume" })}
      >
        <Icon name="play" /> {roomText().resume}
      </a>
    </section>
  );
}

function Challenges({ session: { engine } }: { session: LocalSession }): VNode {
  const t = practiceText();
  const { rounds } = useObserved(records);
  return (
    <section class="card stack">
      <h2>{t.challenges}</h2>
      <p class="soft">{t.challengesNote}</p>
      <ul class="challenges">
        {BEST_BOARDS.map(({ by, size, board }) => {
          // Counted here, since the server may play by another word list.
          const words = engine.offer(board as Board).length;
          const { points } = engine.tally(board as Board);
          const best = Math.max(0, ...rounds.filter((round) => round.board === board).map(({ found }) => found));
          return (
            <li key={board}>
              <a class="button" href={href(...boardLinkParts(board))}>
                <div aria-hidden="true">
                  <Tray size={size} shake={upright(board as Board)} />
                </div>
                <span>
                  {t.richest[by]}, {size}×{size}{" "}
                  <small>{t.worth(exactPoints(String(words)), exactPoints(String(points)))}</small>{" "}
                  {best > 0 && <small>{t.ownBest(best)}</small>}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Setup({ session }: { session: LocalSession }): VNode {
  const t = practiceText();
  return (
    <Page title={t.title} wide actions={<StartButton session={session} label={roomText().start} />}>
      <WaitingRound session={session} />
      <div class="columns">
        <section class="card stack">
          <h2>{t.newBoard}</h2>
          <p class="soft">{t.intro}</p>
          <Options hasSize />
          {session.view.round?.phase === "over" && <a href={href("practice", "round")}>{t.lastResult}</a>}
        </section>
        <Challenges session={session} />
      </div>
    </Page>
  );
}
