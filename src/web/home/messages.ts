import { messages } from "../platform/language.ts";

export const homeText = messages(
  {
    tagline: "Sexton tärningar, en äggklocka och hela ordlistan.",
    together: "Spela tillsammans",
    create: "Öppna ett rum",
    backTo: (code: string) => `Tillbaka till rum ${code}`,
    solver: ["Ordfinnaren", "Lös brickor, slå upp ord"],
    rules: ["Regler", "Lär dig på en minut"],
    more: "Fler sätt att spela",
    language: "Språk",
    theme: "Utseende",
    themes: { auto: "Auto", light: "Ljust", dark: "Mörkt" },
  },
  {
    tagline: "Sixteen dice, an egg timer and the whole Swedish word list.",
    together: "Play together",
    create: "Open a room",
    backTo: (code) => `Back to room ${code}`,
    solver: ["Word finder", "Solve boards, look words up"],
    rules: ["Rules", "Learn it in a minute"],
    more: "More ways to play",
    language: "Language",
    theme: "Appearance",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
  },
);
