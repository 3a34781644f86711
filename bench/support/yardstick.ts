// The yardstick for the solver's speed: the textbook method, a trie of Maps and a recursive walk.
// The speed targets are ratios to it, so it must not be tuned.

interface Node {
  children: Map<string, Node>;
  key: string | undefined;
}

const DICE = Array.from({ length: 16 }, (_, die) => die);
const NEIGHBOURS = DICE.map((die) =>
  DICE.filter(
    (other) => other !== die && Math.abs((die >> 2) - (other >> 2)) < 2 && Math.abs((die & 3) - (other & 3)) < 2,
  ),
);

const emptyNode = (): Node => ({ children: new Map(), key: undefined });

/** Gives a function from 16 lower-case letters to the keys that they hold. */
export function yardstickSolver(keys: Iterable<string>): (letters: string) => Set<string> {
  const root = emptyNode();
  for (const key of keys) {
    let node = root;
    for (const letter of key) {
      const child = node.children.get(letter) ?? emptyNode();
      node.children.set(letter, child);
      node = child;
    }
    node.key = key;
  }
  return (letters) => {
    const keysFound = new Set<string>();
    const visit = (die: number, parent: Node, used: number): void => {
      const node = parent.children.get(letters[die] as string);
      if (!node) return;
      if (node.key) keysFound.add(node.key);
      for (const next of NEIGHBOURS[die] as number[]) if (!(used & (1 << next))) visit(next, node, used | (1 << next));
    };
    for (let die = 0; die < 16; die++) visit(die, root, 1 << die);
    return keysFound;
  };
}
