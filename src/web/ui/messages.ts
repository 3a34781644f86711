import { messages } from "../platform/language.ts";

export const uiText = messages(
  {
    home: "Till startsidan",
    back: "Tillbaka",
    close: "Stäng",
    cancel: "Avbryt",
    no: "Nej",
    tryAgain: "Försök igen",
    loadFailed: "Sidan kom inte fram",
    loadFailedAdvice: "Kolla att du har nät och försök igen.",
    noSuchPage: "Här finns ingen sida",
    linkCutShort: "Länken kan ha blivit avklippt på vägen. Be om en ny.",
    copied: "Kopierat!",
    copyFailed: "Det gick inte att kopiera.",
  },
  {
    home: "To the home page",
    back: "Back",
    close: "Close",
    cancel: "Cancel",
    no: "No",
    tryAgain: "Try again",
    loadFailed: "The page did not arrive",
    loadFailedAdvice: "Check that you are online, and try again.",
    noSuchPage: "There is no page here",
    linkCutShort: "The link may have been cut short on the way. Ask for a new one.",
    copied: "Copied!",
    copyFailed: "It could not be copied.",
  },
);
