// Package rtg solves the elevator puzzle of Advent of Code 2016, day 11: bring
// every generator and microchip to the top floor in the fewest steps, without
// leaving a chip beside another element's generator unless its own is there too.
//
// # The guarantee
//
// Unless [BestFirst] is asked for, a [Solution] is a shortest plan, and
// [ErrNoSolution] means that there is none. In the classic building (four floors,
// an elevator for two) both come from a table that a test proves for any number
// of pairs, so there is no search. Other buildings are searched exactly; a search
// that reaches a limit returns a [StoppedError] with the bounds that it has proved.
//
// # Debugging a solver
//
// [Diagnose] lists the known mistakes that give a wrong answer, and [Audit] finds a
// solver's bug from the states that its search expands. [Check] replays a plan,
// and [Puzzle.LegalMoves] is there to test a move generator against.
//
// # Errors
//
// [errors.Is] tells [ErrBadInput], [ErrNoSolution], [ErrStopped] and
// [ErrIllegalMove] apart, and [errors.As] gives their details.
//
// Floors count from 1. Values are immutable, and safe for concurrent use.
package rtg
