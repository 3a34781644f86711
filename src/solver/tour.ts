import { areNeighbours, type Board, type BoardSize, type Path } from "../rules/board.ts";
import { below, type Chance } from "../rules/chance.ts";

// A tour is a path over every die. Letters that are laid along one can be read off in order, however it bends.

/** Another tour: one end is joined to a die that it touches, and the piece between them is turned round. */
export function bend(tour: Path, size: BoardSize, chance: Chance): Path {
  const isReversed = chance() < 0.5;
  const dice = isReversed ? tour.toReversed() : tour;
  const joints = dice.filter((die, place) => place > 1 && areNeighbours(die, dice[0] as number, size));
  const joint = dice.indexOf(joints[below(joints.length, chance)] as number);
  const bent = dice.slice(0, joint).reverse().concat(dice.slice(joint));
  return isReversed ? bent.reverse() : bent;
}

export function chanceTour(size: BoardSize, chance: Chance): Path {
  const backAndForth = Array.from({ length: size * size }, (_, place) => {
    const row = Math.floor(place / size);
    return row % 2 === 0 ? place : (row + 1) * size - 1 - (place % size);
  });
  let tour: Path = backAndForth;
  for (let bends = 4 * tour.length; bends > 0; bends--) tour = bend(tour, size, chance);
  return tour;
}

/** Takes a capital for each die. */
export function layAlong(tour: Path, letters: string): Board {
  const codes = new Array<number>(tour.length);
  tour.forEach((die, place) => {
    codes[die] = letters.charCodeAt(place);
  });
  return String.fromCharCode(...codes) as Board;
}

/** The letters with a word written over some of them, in a chance place. */
export function writeInto(letters: string, key: string, chance: Chance): string {
  const start = below(letters.length - key.length + 1, chance);
  return letters.slice(0, start) + key.toUpperCase() + letters.slice(start + key.length);
}
