import { GAMES } from "../games/registry.ts";

export const HELP = `Gridcade, a browser arcade of grid games.

gridcade [serve] [--port N] [--host H] [RELAY FLAGS] [--json]
    Serves the arcade and its relay, by default on 127.0.0.1:4173. Port 0 is any
    free one. With --host 0.0.0.0, friends on your network can play too.

gridcade relay [--port N] [--host H] [RELAY FLAGS] [--json]
    Runs the relay for online play alone, by default on 127.0.0.1:4273.
    --redis URL       joins the relays that use this Redis
    --origin URL      lets the pages of this site connect; may be repeated
    --trust-proxy     believes the X-Forwarded headers of a reverse proxy
    --connections N   allows each address this many, in place of 64

gridcade join LINK [--bot BOT] [--record FILE] [--json]
    Seats a bot in the room at #/room/CODE, or in a new one at #/online/GAME,
    and plays one match.

gridcade sim GAME [--seed N] [--level N] [--difficulty D] [--bots LIST]
                  [--mode M] [--heroes 1,3] [--ticks N] [--record FILE] [--json]
    Lets the game's bot play without a screen, to the end or for N ticks.
    Example: gridcade sim bomber-friends --bots hard,easy,easy,easy

gridcade tournament --bots LIST [--rounds N] [--level N] [--mode last|crown|paint]
                    [--seed N] [--jobs N] [--record FOLDER] [--json]
    Plays 100 or N BomberFriends rounds on every core, rotating the seats, and
    prints each bot's win rate. A bot is easy, normal, hard, or the path of an ES
    module. A module is code, and runs with your rights.

gridcade replay FILE|- [--json]
    Plays a replay again and verifies its hashes.

gridcade solve FILE|LINK|- [--budget SECONDS] [--fill] [--format F] [--json]
    Solves Space Rescue and Numberlink puzzles, giving each 10 seconds by default.
    --fill            counts only a solution that uses every cell
    --format F        reads the file as rows, spaces, links, space-rescue, pzprv3,
                      adc, coordinates or flow-pack, whatever its header says

gridcade make space-rescue [--seed N] [--kind K] [--size N] [--difficulty D] [--json]
gridcade make socket-bot [--seed N] [--kind K] [--difficulty D] [--json]
    Prints a new board that solve reads, or a new room that check reads. A board's
    kind is plain, bridges, hexes, warps or walls, and its size is from 5 to 15.
    A room's kind is plain, turner, battery or car.

gridcade check FILE|LINK|- [--json]
    Says whether a Socket Bot level can be finished, and in how few panel moves.

gridcade --help | --version

A long run shows its progress on a terminal, and anywhere with --progress.

Games: ${GAMES.map(({ id }) => id).join(", ")}
Exit status: 0 done; 1 a replay does not verify, or a puzzle or level is not solved;
2 bad usage, an unreadable file, a room that cannot be joined, or output that cannot be written.`;
