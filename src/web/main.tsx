import { render } from "preact";
import "./ui/theme.css";
import "./ui/controls.css";
import { App } from "./app.tsx";

const root = document.getElementById("app");
if (root) render(<App />, root);
