import type { VNode } from "preact";
import type { RoundView } from "../../protocol/view.ts";
import type { LocalSession } from "../local/on-this-device.tsx";
import { PauseButton } from "../local/pause-button.tsx";
import { Play } from "../room/play.tsx";
import { useHasRung } from "../room/round-clock.tsx";
import { keepFocus } from "../table/word-field.tsx";
import { announce } from "../ui/announcer.tsx";
import { Icon } from "../ui/icon.tsx";
import { Cheer } from "./cheer.tsx";
import { FinishButton } from "./finish-button.tsx";
import { Goal, GoalByLength } from "./goal.tsx";
import { currentHint, type Hint, type HintSteps, withNextStep } from "./hints.ts";
import { practiceText } from "./messages.ts";
import "./practice-round.css";
import { useProgress } from "./use-progress.ts";

function hintSentence({ letters, length }: Hint): string {
  const t = practiceText();
  const spelled = [...letters.toUpperCase()].join(" ");
  return length === null ? t.startsAt(spelled) : t.hintSaid(length, spelled);
}

function HintLine({ hint }: { hint: Hint }): VNode {
  const { letters, length } = hint;
  if (length === null) return <p class="hint-line">{hintSentence(hint)}</p>;
  return (
    <p class="hint-line" role="img" aria-label={hintSentence(hint)} translate={false}>
      {Array.from({ length }, (_, place) => (
        <span key={place}>{letters[place]}</span>
      ))}
    </p>
  );
}

interface Props {
  session: LocalSession;
  round: RoundView;
  steps: HintSteps;
  onSteps(steps: HintSteps): void;
}

export function PracticeRound({ session, round, steps, onSteps }: Props): VNode {
  const t = practiceText();
  const progress = useProgress(session);
  const { unfound, everyday } = progress;
  const left = everyday.possible - everyday.found;
  const hasRung = useHasRung({ session, round });
  const isOpen = round.phase === "playing" && !hasRung;
  const hint = isOpen ? currentHint(unfound, steps) : undefined;

  const takeHint = (): void => {
    const next = withNextStep(session.engine.lexicon, unfound, steps);
    const given = currentHint(unfound, next);
    onSteps(next);
    if (given) announce(hintSentence(given));
  };
  const hintLine = hint && <HintLine hint={hint} />;
  const hintButton = (
    <button
      type="button"
      class="button small"
      disabled={!isOpen || unfound.length === 0 || hint?.isWhole}
      onMouseDown={keepFocus}
      onClick={takeHint}
    >
      <Icon name="bulb" /> {t.hint}
    </button>
  );
  const tools = (
    <>
      <PauseButton session={session} />
      <Cheer progress={progress} />
      <div class="practice-aside">
        {hintLine}
        {hintButton}
      </div>
    </>
  );
  return (
    <Play session={session} round={round} title={t.title} marked={hint?.dice} tools={tools}>
      <div class="practice-strip">
        <Goal progress={progress} />
        {hintButton}
        <FinishButton session={session} round={round} warning={unfound.length > 0 ? t.finishNote(left) : undefined} />
      </div>
      <GoalByLength progress={progress} />
      {hintLine}
    </Play>
  );
}
