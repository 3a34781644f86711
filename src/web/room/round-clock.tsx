import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { RoundView } from "../../protocol/view.ts";
import { useTimed } from "../platform/clock.ts";
import { sounds } from "../platform/sound.ts";
import { EggTimer } from "../table/egg-timer.tsx";
import { announce } from "../ui/announcer.tsx";
import { Icon } from "../ui/icon.tsx";
import { roomText } from "./messages.ts";
import type { Session } from "./session.ts";

interface Props {
  session: Session;
  round: RoundView;
}

/** Null in an untimed round. */
function secondsLeft({ phase, settings, endsAt, pausedAt }: RoundView, now: number): number | null {
  if (endsAt === null) return null;
  if (phase === "countdown") return settings.seconds;
  return Math.min(settings.seconds, Math.max(0, Math.ceil((endsAt - (pausedAt ?? now)) / 1000)));
}

export function useHasRung({ session, round }: Props): boolean {
  return useTimed(() => secondsLeft(round, session.client.serverNow()) === 0);
}

export function RoundClock({ session, round }: Props): VNode | null {
  const seconds = useTimed(() => secondsLeft(round, session.client.serverNow()));
  return seconds === null ? null : <EggTimer seconds={seconds} isRunning={round.phase === "playing"} />;
}

function Countdown({ session, round }: Props): VNode {
  const count = useTimed(() => Math.max(1, Math.ceil((round.startsAt - session.client.serverNow()) / 1000)));
  useEffect(sounds.shake, [count]);
  useEffect(() => {
    announce(roomText().getReady);
    return () => announce(roomText().started);
  }, []);
  return (
    <strong key={count} class="count">
      {count}
    </strong>
  );
}

/** What lies over the dice while they cannot be played; null while they can. */
export function coverFor(session: Session, round: RoundView, hasRung: boolean): VNode | null {
  const t = roomText();
  if (round.phase === "countdown") return <Countdown session={session} round={round} />;
  if (round.phase !== "paused") return hasRung ? <strong>{t.pensDown}</strong> : null;
  return (
    <>
      <strong role="status">{t.paused}</strong>
      {session.mayLead ? (
        <button type="button" class="button primary large" onClick={() => session.ask({ type: "resume" })}>
          <Icon name="play" /> {t.resume}
        </button>
      ) : (
        <p>{t.pausedNote}</p>
      )}
    </>
  );
}
