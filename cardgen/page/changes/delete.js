import { act } from "../edit/session.js";

export const deleteOpen = () => act("arrange", { action: "delete" });
