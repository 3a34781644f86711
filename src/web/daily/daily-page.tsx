import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isRunning, type RoundView } from "../../protocol/view.ts";
import { lookUpBuiltIn } from "../engine/built-in.ts";
import { type LocalSession, OnThisDevice } from "../local/on-this-device.tsx";
import { PauseButton } from "../local/pause-button.tsx";
import { useTimed } from "../platform/clock.ts";
import { useObserved } from "../platform/observable.ts";
import { FinishButton } from "../practice/finish-button.tsx";
import { Goal } from "../practice/goal.tsx";
import { Review } from "../practice/review.tsx";
import { useProgress } from "../practice/use-progress.ts";
import { records } from "../records/store.ts";
import { useRecording } from "../records/use-recording.ts";
import { Play } from "../room/play.tsx";
import { Page } from "../ui/page.tsx";
import { CalendarTray } from "./calendar-tray.tsx";
import { dailyShake, dayAt, goOn, streakOn } from "./daily.ts";
import { DailySummary, ShareResult } from "./daily-result.tsx";
import { dailyText } from "./messages.ts";
import { Streak } from "./streak.tsx";

function DailyRound({ session, round }: { session: LocalSession; round: RoundView }): VNode {
  const t = dailyText();
  return (
    <Play session={session} round={round} title={t.title} tools={<PauseButton session={session} />}>
      <div class="practice-strip">
        <Goal progress={useProgress(session)} />
        <FinishButton session={session} round={round} warning={t.oneGo} />
      </div>
    </Play>
  );
}

function Daily({ session }: { session: LocalSession }): VNode {
  const t = dailyText();
  const { view, engine, ask } = session;
  const { round } = view;
  const today = useTimed(() => dayAt(Date.now()));
  const latest = session.latest();
  // A round belongs to the day on which it began, also when it ends after midnight.
  const roundDay = latest && dayAt(latest.at);
  useRecording(session, { mode: "daily", day: roundDay });
  const { rounds } = useObserved(records);
  const progress = useProgress(session);
  const wasRunning = useRef(false);
  if (round && isRunning(round)) {
    wasRunning.current = true;
    return <DailyRound key={round.number} session={session} round={round} />;
  }

  const start = (): void => void ask({ type: "start", ...dailyShake(engine, dayAt(Date.now())) });
  const startButton = (
    <button type="button" class="button primary large" onClick={start}>
      {t.start}
    </button>
  );
  const day = wasRunning.current && roundDay && !goOn(today, rounds) ? roundDay : today;
  const go = goOn(day, rounds);
  const streak = <Streak today={today} rounds={rounds} />;
  if (!go) {
    return (
      <Page key="invitation" title={t.title} actions={startButton}>
        <CalendarTray day={today} />
        <div class="centred">
          <h2>{t.intro}</h2>
          <p>{t.terms}</p>
        </div>
        {streak}
      </Page>
    );
  }
  const results = round?.endsAt === go.at && session.results[round.number];
  const share = <ShareResult day={day} go={go} streak={streakOn(day, rounds)} />;
  return (
    <Page key="result" title={t.title} wide actions={day === today ? share : startButton}>
      <div class="columns daily-top">
        <DailySummary day={day} go={go} />
        {streak}
      </div>
      {results && <Review results={results} progress={progress} lookUp={lookUpBuiltIn} />}
    </Page>
  );
}

export function DailyPage(): VNode {
  return (
    <OnThisDevice name="daily" builtIn>
      {(session) => <Daily session={session} />}
    </OnThisDevice>
  );
}
