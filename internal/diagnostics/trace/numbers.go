package trace

// maxNumber is the value at which a number saturates, so that none overflows.
const maxNumber = 1 << 26

// appendNumbers appends the integers in text, whatever is between them.
func appendNumbers(numbers []int, text []byte) []int {
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) && text[i] != '@' {
			continue
		}
		if isSingleDigit(text, i) { // the fast path
			numbers = append(numbers, int(text[i]-'0'))
			i++
			continue
		}
		number, end, found := scanNumber(text, i)
		if found {
			numbers = append(numbers, number)
		}
		i = end - 1
	}
	return numbers
}

// isSingleDigit reports whether text[index] is a digit that no sign, name or fraction adjoins.
func isSingleDigit(text []byte, index int) bool {
	return isDigit(text[index]) && byteAt(text, index-1) != '-' && isNumberTerminator[byteAt(text, index+1)]
}

var isNumberTerminator = [256]bool{' ': true, ',': true, ')': true, ']': true, '}': true, '\n': true, '\r': true}

// scanNumber returns the first decimal integer in text[offset:], and the index after it. It skips
// numbers in other bases and the digits of a type's name, and accepts a fraction of ".0".
func scanNumber(text []byte, offset int) (number, end int, found bool) {
	for i := offset; i < len(text); {
		if length := measureNonDecimal(text, i); length > 0 {
			i += length
			continue
		}
		if !isDigit(text[i]) {
			i++
			continue
		}
		start := i
		for number = 0; i < len(text) && isDigit(text[i]); i++ {
			number = min(10*number+int(text[i]-'0'), maxNumber)
		}
		if isLetter(byteAt(text, start-1)) && byteAt(text, i) == '(' { // as in NumPy's int64(3)
			continue
		}
		if byteAt(text, start-1) == '-' && !isAlphanumeric(byteAt(text, start-2)) {
			number = -number
		}
		if byteAt(text, i) == '.' && byteAt(text, i+1) == '0' && !isDigit(byteAt(text, i+2)) {
			i += len(".0")
		}
		return number, i, true
	}
	return 0, len(text), false
}

// appendDigits appends each decimal digit in text as a number.
func appendDigits(numbers []int, text []byte) []int {
	for i := 0; i < len(text); i++ {
		if length := measureNonDecimal(text, i); length > 0 {
			i += length - 1
		} else if isDigit(text[i]) {
			numbers = append(numbers, int(text[i]-'0'))
		}
	}
	return numbers
}

// measureNonDecimal returns the length of the address, hash code or bitmask at text[index], or 0. It
// has a prefix as in 0x7f3a and 0b0110, or follows a type's name as in Java's State@1b6d.
func measureNonDecimal(text []byte, index int) int {
	end := index
	switch next := byteAt(text, index+1); {
	case text[index] == '0' && (next == 'x' || next == 'b'):
		end += len("0x")
	case text[index] == '@' && isHexDigit(next) && isHexDigit(byteAt(text, index+2)): // HG@2 is an item on a floor
		end++
	default:
		return 0
	}
	for isHexDigit(byteAt(text, end)) {
		end++
	}
	return end - index
}

// measureAddress returns the length of the hexadecimal memory address at the start of text, or 0.
func measureAddress(text []byte) int {
	const minLength = len("0x12345678")
	if len(text) < minLength || text[0] != '0' || text[1] != 'x' {
		return 0
	}
	length := len("0x")
	for length < len(text) && isHexDigit(text[length]) {
		length++
	}
	if length < minLength {
		return 0
	}
	return length
}

// byteAt returns text[index], or 0 if index is out of range.
func byteAt(text []byte, index int) byte {
	if index < 0 || index >= len(text) {
		return 0
	}
	return text[index]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isHexDigit(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'f' || 'A' <= c && c <= 'F' }

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }

func hasAdjacentDigits(text []byte) bool {
	for i, c := range text {
		if isDigit(c) && isDigit(byteAt(text, i+1)) {
			return true
		}
	}
	return false
}
