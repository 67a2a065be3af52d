package state

// None is the step count of a state that has no solution.
const None = -1
