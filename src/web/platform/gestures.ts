/** The events in which a browser lets a page start sound or video. Safari has long counted only the last three. */
export const GESTURES = ["pointerup", "touchend", "click", "keydown"];
