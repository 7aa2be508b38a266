import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Slider, Toggle } from "../../ui/fields.tsx";
import { useArcade } from "../arcade.ts";
import { MENU_SOUNDS } from "../menu-sounds.ts";
import { useObserved } from "../observable.ts";

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ComponentChildren {
  const { preferences, mixer } = useArcade();
  const settings = useObserved(preferences.settings);
  const setEffectsVolume = (effectsVolume: number): void => {
    preferences.change({ effectsVolume });
    mixer.play(MENU_SOUNDS.press);
  };
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Slider
        label="Music"
        value={settings.musicVolume}
        onChange={(musicVolume) => preferences.change({ musicVolume })}
      />
      <Slider label="Effects" value={settings.effectsVolume} onChange={setEffectsVolume} />
      <Toggle
        label="Reduced motion"
        value={preferences.isMotionReduced}
        onChange={(reducedMotion) => preferences.change({ reducedMotion })}
      />
      {document.fullscreenEnabled && <FullScreen />}
      <Button onPress={onClose}>Done</Button>
    </Dialog>
  );
}

/** Not stored, because a browser enters full screen only on a gesture. */
function FullScreen(): ComponentChildren {
  const [isOn, setOn] = useState(document.fullscreenElement !== null);
  useEffect(() => {
    const follow = (): void => setOn(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);

  const change = (on: boolean): void => {
    const request = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // A refusal leaves the switch as it was, which says enough.
    request.catch(() => undefined);
  };
  return <Toggle label="Full screen" value={isOn} onChange={change} />;
}
