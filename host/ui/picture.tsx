import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface PictureProps {
  /** The size in painting units. The style sheet decides how large it shows. */
  readonly width: number;
  readonly height: number;
  readonly paint: (context: CanvasRenderingContext2D) => void;
}

/** Game art inside a menu, painted at the screen's resolution. */
export function Picture({ width, height, paint }: PictureProps): ComponentChildren {
  const element = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return undefined;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const scale = (contentRect.width * devicePixelRatio) / width;
      canvas.width = Math.max(1, Math.round(width * scale));
      canvas.height = Math.max(1, Math.round(height * scale));
      context.scale(scale, scale);
      paint(context);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [width, height, paint]);

  const style = { aspectRatio: `${width} / ${height}` };
  return <canvas ref={element} class="picture" style={style} aria-hidden="true" />;
}
