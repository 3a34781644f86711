import type { VNode } from "preact";
import type { Results, RoundView } from "../../protocol/view.ts";
import { lookUpLocally } from "../engine/load-engine.ts";
import type { LocalSession } from "../local/on-this-device.tsx";
import { href } from "../platform/router.ts";
import { NewRecords } from "../records/new-records.tsx";
import { ShareBoard } from "../table/share-board.tsx";
import { Page } from "../ui/page.tsx";
import { Stars } from "./cheer.tsx";
import { practiceText } from "./messages.ts";
import { StartButton } from "./options.tsx";
import { isComplete } from "./progress.ts";
import { Review } from "./review.tsx";
import "./summary.css";
import { useProgress } from "./use-progress.ts";

interface Props {
  session: LocalSession;
  round: RoundView;
  results: Results;
}

export function PracticeResults({ session, round, results }: Props): VNode {
  const t = practiceText();
  const progress = useProgress(session);
  const { all, everyday } = progress;
  const everydayText = isComplete(everyday) ? t.allEveryday : t.foundEveryday(everyday.found, everyday.possible);
  return (
    <Page title={t.title} back={href("practice")} wide actions={<StartButton session={session} label={t.newBoard} />}>
      <section class="winner summary">
        {isComplete(everyday) && <Stars />}
        <h2>{t.found(all.found, all.possible)}</h2>
        <p>{isComplete(all) ? t.everyWord : everydayText}</p>
        <NewRecords at={round.endsAt} />
        <small>{t.noPoints}</small>
        <ShareBoard board={results.score.board} />
      </section>
      <Review results={results} progress={progress} lookUp={lookUpLocally} />
    </Page>
  );
}
