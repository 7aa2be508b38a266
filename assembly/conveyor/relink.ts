// Takes apart the lines that an edit touches, and makes new ones of the pieces. In between, their
// tracks are loose: they have no line, and their items wait in a list, head first.

import { wake } from "./schedule";
import { Building, Track, Line } from "./building";
import { CLEARED, SPACING, TILE, TUNNEL_IN } from "./constants";
import { enter } from "./ledger";
import { FOREVER, LineOf } from "./line";
import { entryOf, feederOf, width } from "./map";
import { Words } from "./pool";

const looseTracks = new Words();
/** Pairs of an offset on a track, and an item. */
const looseItems = new Words();

/** The length of the longest line that there has been. */
export let longestLine = 0;

export function addLooseTrack(track: Track): void {
  track.line = null;
  track.previous = null;
  track.next = null;
  track.looseCount = 0;
  looseTracks.push(changetype<i32>(track));
}

/** Returns false unless the item is clear of the track's last, and follows it in the list. */
export function addLooseItem(track: Track, offset: i32, item: i32): bool {
  const end = looseItems.length;
  if (track.looseCount === 0) track.firstLoose = end;
  else if (track.firstLoose + track.looseCount * 2 !== end) return false;
  else if (looseItems.at(end - 2) - offset < SPACING) return false;
  track.looseCount++;
  looseItems.push(offset);
  looseItems.push(item);
  return true;
}

export function loosen(line: Line | null): void {
  if (!line) return;
  line.wind();
  let index = line.count - 1;
  let track: Track | null = line.firstTrack;
  while (track && track.line) {
    const next = track.next;
    addLooseTrack(track);
    const last = index;
    while (index >= 0 && line.positionAt(index) < track.end) index--;
    for (let each = index + 1; each <= last; each++) {
      addLooseItem(track, line.positionAt(each) - track.start, line.itemAt(each));
    }
    track = next;
  }
  line.destroy();
}

/** Loosens the lines on both sides of a joint, if the layout now feeds the track differently. */
export function review(track: Track): void {
  const feeder = feederOf(track);
  if (feeder === track.previous) return;
  loosen(track.line);
  if (feeder) loosen(feeder.line);
}

export function relink(): void {
  for (let index = 0; index < looseTracks.length; index++) {
    const track = changetype<Track>(looseTracks.at(index));
    if (track.building.isGone) enter(CLEARED, track.looseCount);
    else join(track);
  }
  for (let index = 0; index < looseTracks.length; index++) {
    const track = changetype<Track>(looseTracks.at(index));
    if (!track.line && !track.building.isGone) makeLine(startOf(track));
  }
  looseTracks.length = 0;
  looseItems.length = 0;
}

function join(track: Track): void {
  const feeder = feederOf(track);
  track.previous = feeder;
  if (feeder) feeder.next = track;
  if (track.building.isBelt) track.building.entry = entryOf(track.building);
}

function startOf(track: Track): Track {
  let first = track;
  for (let before = first.previous; before && before !== track; before = first.previous) {
    first = before;
  }
  return first;
}

function makeLine(first: Track): void {
  let last = first;
  let length = measure(first, 0);
  for (let next = first.next; next && next !== first; next = last.next) {
    last = next;
    length = measure(last, length);
  }

  const line = LineOf.create<Track, Building>(first, length);
  longestLine = max(longestLine, length);
  line.isLoop = last.next !== null;
  line.stop = FOREVER;
  if (!first.building.isBelt && !first.isInput) line.source = first.building;
  if (last.isInput) line.sink = last.building;
  loadLine(line, last);
  if (line.sink) line.stop = length;
  // At a dead end the head stays on its belt, unless the cut has found it already further on.
  else if (!line.isLoop) line.stop = max(length - SPACING / 2, line.count ? line.positionAt(0) : 0);

  if (line.source) wake(first.building, 0);
  if (line.sink) {
    last.building.setFed(last, line.source !== null || line.count > 0);
    wake(last.building, 0);
  }
}

/** Sets where a track lies on its line, and returns where the next begins. */
function measure(track: Track, start: i32): i32 {
  const next = track.next;
  let length = track.building.isBelt ? TILE : SPACING;
  if (next && track.building.kind === TUNNEL_IN && !track.isInput) {
    length = (abs(next.cell - track.cell) / (track.side & 1 ? 1 : width)) * TILE - SPACING;
  }
  track.start = start;
  track.length = length;
  return start + length;
}

/** An item is cleared if its tunnel has shrunk, or a new joint has put it too near the one ahead. */
function loadLine(line: Line, last: Track): void {
  let ahead = line.isLoop ? rearmostOffset(line.firstTrack) + line.length : FOREVER;
  for (let track: Track | null = last; track && !track.line; track = track.previous) {
    track.line = line;
    for (let each = 0; each < track.looseCount; each++) {
      const position = track.start + looseItems.at(track.firstLoose + each * 2);
      if (position >= track.end || ahead - position < SPACING) {
        enter(CLEARED);
        continue;
      }
      line.append(looseItems.at(track.firstLoose + each * 2 + 1), position);
      ahead = position;
    }
  }
}

function rearmostOffset(track: Track): i32 {
  return track.looseCount ? looseItems.at(track.firstLoose + (track.looseCount - 1) * 2) : TILE;
}
