import type { ComponentChildren } from "preact";
import { useArcade } from "../arcade.ts";
import { useObserved } from "../observable.ts";

export function Notices(): ComponentChildren {
  const { notices } = useArcade();
  const messages = useObserved(notices);
  const dismiss = (message: string): void => {
    notices.value = messages.filter((other) => other !== message);
  };
  return (
    <div class="notices" role="status">
      {messages.map((message) => (
        <p key={message}>
          {message}
          <button type="button" class="button" onClick={() => dismiss(message)}>
            OK
          </button>
        </p>
      ))}
    </div>
  );
}
