package element

// Ordinals are the words for floors, by number. They go beyond the maximum floor count, so that
// the parser can report that the eleventh floor is out of range.
var Ordinals = [...]string{
	"zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
	"eleventh", "twelfth",
}
