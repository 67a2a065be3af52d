// Count is the I/O baseline of a command: count BYTES [FILE...] counts the words in each FILE,
// and then prints BYTES bytes and counts the words in those.
package main

import (
	"os"
	"strconv"
)

var words int

func countWords(text []byte) []byte {
	n, inWord := 0, false
	for _, c := range text {
		if c > ' ' && !inWord {
			n++
		}
		inWord = c > ' '
	}
	words += n
	return text
}

func main() {
	buffer := make([]byte, 1<<16)
	for _, name := range os.Args[2:] {
		file, err := os.Open(name)
		for n := 0; err == nil; countWords(buffer[:n]) {
			n, err = file.Read(buffer)
		}
	}
	for left, _ := strconv.Atoi(os.Args[1]); left > 0; left -= len(buffer) {
		if _, err := os.Stdout.Write(countWords(buffer[:min(left, len(buffer))])); err != nil {
			os.Exit(1)
		}
	}
}
