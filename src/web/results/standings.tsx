import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SheetWord } from "../../protocol/view.ts";
import { longestFirst } from "../../rules/letters.ts";
import { mostPointsFirst } from "../../rules/points.ts";
import type { Score, Standing } from "../../rules/score.ts";
import { tableText } from "../table/messages.ts";
import { isRefused, verdictLabel } from "../table/verdict-text.ts";
import { Icon } from "../ui/icon.tsx";
import { resultsText } from "./messages.ts";
import { exactPoints, shortPoints } from "./points-text.ts";
import "./standings.css";
import { type Chip, WordChips } from "./word-chips.tsx";

interface Props {
  score: Score;
  /** The sheets whose refused words may be shown here, by player. */
  sheets: Readonly<Record<number, readonly SheetWord[]>>;
  you?: number | null;
  computers?: readonly number[];
  /** Starts with every player's words in sight. */
  unfolded?: boolean;
  onPick(word: SheetWord): void;
}

function PlayerWords({ score, sheets, player, onPick }: Props & { player: Standing }): VNode {
  const t = resultsText();
  const found = score.words
    .filter(({ finders }) => finders.includes(player.id))
    .sort((a, b) => mostPointsFirst(a, b) || longestFirst(a, b))
    .map(({ word, key, points }): Chip => {
      const isStruck = points === "0";
      return {
        word,
        isStruck,
        note: isStruck ? undefined : shortPoints(points),
        onPick: () => onPick({ word, key, verdict: "ok" }),
      };
    });
  const refused = (sheets[player.id] ?? []).filter(isRefused).map(
    (word): Chip => ({
      word: word.word.toLowerCase(),
      note: verdictLabel(word),
      isStruck: true,
      onPick: () => onPick(word),
    }),
  );
  const groups: [heading: string | null, chips: Chip[]][] = [
    [null, found.filter(({ isStruck }) => !isStruck)],
    [t.everyoneHad, found.filter(({ isStruck }) => isStruck)],
    [t.refused, refused],
  ];
  const exact = exactPoints(player.points);
  return (
    <div class="player-words stack tight">
      {exact !== shortPoints(player.points) && <p class="small soft">{t.points(exact)}</p>}
      {found.length === 0 && <p class="soft">{t.noWords}</p>}
      {groups
        .filter(([, chips]) => chips.length > 0)
        .map(([heading, chips]) => (
          <div key={heading}>
            {heading && <h3>{heading}</h3>}
            <WordChips chips={chips} />
          </div>
        ))}
    </div>
  );
}

function PlayerRow(props: Props & { player: Standing }): VNode {
  const { score, player, you, computers, unfolded } = props;
  const t = resultsText();
  const [isOpen, setOpen] = useState(unfolded || player.id === you);
  const count = score.words.filter(({ finders }) => finders.includes(player.id)).length;
  const notes = [player.id === you && t.you, computers?.includes(player.id) && t.computer, tableText().words(count)];
  return (
    <li>
      <button type="button" class="player-row" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="place" data-won={player.place === 1 && player.points !== "0" ? "" : undefined}>
          <span class="unseen">{t.place} </span>
          {player.place}
        </span>{" "}
        <span class="player-name">
          <b translate={false}>{player.name}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>{" "}
        <b class="player-points">
          {shortPoints(player.points)}&nbsp;{t.p}
        </b>
        <Icon name="down" />
      </button>
      {isOpen && <PlayerWords {...props} />}
    </li>
  );
}

export function Standings(props: Props): VNode {
  const t = resultsText();
  return (
    <section class="card standings">
      <h2>{t.standings}</h2>
      <p class="small soft">{t.tapAWord}</p>
      <ol>
        {props.score.standings.map((player) => (
          <PlayerRow key={player.id} {...props} player={player} />
        ))}
      </ol>
    </section>
  );
}
