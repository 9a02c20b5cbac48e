import "./styles/index.css";
import { render } from "preact";
import { applyTheme } from "./ui/theme";
import { Messages } from "./ui/toast";

applyTheme();
render(<Messages />, document.getElementById("app") as HTMLElement);
