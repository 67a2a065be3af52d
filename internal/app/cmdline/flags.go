package cmdline

import (
	"fmt"

	"github.com/urfave/cli/v3"
)

// DescribeValue attaches a description of the valid values to flag, such as "a time such as 30s".
// A value that the flag's type or its Validator rejects is then reported as
//
//	--timeout takes a time such as 30s, not "soon"
func DescribeValue[T, C any, V cli.ValueCreator[T, C]](description string, flag *cli.FlagBase[T, C, V]) cli.Flag {
	return &describedFlag[T, C, V]{FlagBase: flag, description: description}
}

// NewIntRangeFlag makes flag accept an integer from minValue to maxValue. Without a Value it is 0
// unless given, and its help shows no default.
func NewIntRangeFlag(minValue, maxValue int, flag *cli.IntFlag) cli.Flag {
	flag.Config.Base = 10 // or 010 would be eight
	flag.HideDefault = flag.Value == 0
	flag.Validator = NewValidator(func(n int) bool { return minValue <= n && n <= maxValue })
	if maxValue == minValue+1 {
		return DescribeValue(fmt.Sprint(minValue, " or ", maxValue), flag)
	}
	return DescribeValue(fmt.Sprint("a number from ", minValue, " to ", maxValue), flag)
}

// NewValidator converts a predicate to a Validator, for a flag wrapped in [DescribeValue].
func NewValidator[T any](isValid func(T) bool) func(T) error {
	return func(value T) error {
		if !isValid(value) {
			return fmt.Errorf("%v is not allowed", value)
		}
		return nil
	}
}

// A describer is a describedFlag of any value type.
type describer interface {
	describe() (description string, rejectedValue *string)
}

type describedFlag[T, C any, V cli.ValueCreator[T, C]] struct {
	*cli.FlagBase[T, C, V]
	description   string
	rejectedValue *string // kept here because urfave/cli flattens Set's error into text
}

func (d *describedFlag[T, C, V]) Set(name, text string) error {
	err := d.FlagBase.Set(name, text)
	if err != nil {
		d.rejectedValue = &text
	}
	return err
}

func (d *describedFlag[T, C, V]) describe() (description string, rejectedValue *string) {
	return d.description, d.rejectedValue
}
