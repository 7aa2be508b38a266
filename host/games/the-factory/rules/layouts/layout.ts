/**
 * A floor as it was designed.
 *
 *     # wall     . floor    ~ pit       @ the start    a b switches, which open
 *     = machine  , grating  o barrel    X the lift     A B the doors of their letter
 *     $ a weapon            G W P T D   enemies that are always there
 */
export interface Layout {
  readonly title: string;
  readonly drawing: string;
}
