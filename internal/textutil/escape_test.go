package textutil

import "testing"

func TestStripEscapes(t *testing.T) {
	for _, test := range []struct{ name, text, expected string }{
		{"no escape", "plain [1m", "plain [1m"},
		{"colour", "\x1b[1;32m47\x1b[0m steps", "47 steps"},
		{"colour with colons", "\x1b[38:5:9mHG\x1b[m", "HG"},
		{"cursor control", "\x1b[?25l\x1b[2K\x1b[1Gdone", "done"},
		{"private parameters", "\x1b[>4;2m\x1b[=1h47", "47"},
		{"intermediate byte", "\x1b[2 q\x1b[!p47", "47"},
		{"character set", "\x1b[1m47\x1b(B\x1b[m\x1b)0\n", "47\n"},
		{"shift in", "47\x1b[m\x0f\n", "47\n"},
		{"keypad mode", "\x1b[?1h\x1b=47\x1b>", "47"},
		{"save and restore the cursor", "\x1b747\x1b8", "47"},
		{"reset", "\x1bc47", "47"},
		{"window title ended by BEL", "\x1b]0;day 11\a47", "47"},
		{"window title ended by ST", "\x1b]2;day 11\x1b\\47", "47"},
		{"window title of screen", "\x1bkday 11\x1b\\47", "47"},
		{"hyperlink", "\x1b]8;;file:///11\x1b\\47\x1b]8;;\x1b\\", "47"},
		{"device control string", "\x1bP+q544e\x1b\\47", "47"},
		{"truncated control sequence", "truncated \x1b[3", "truncated "},
		{"line break in a control sequence", "a \x1b[3\nb", "a \nb"},
		{"unterminated control string", "\x1b]0;title\n47\a", "\x1b]0;title\n47\a"},
		{"ESC alone", "47\x1b\n\x1b", "47\x1b\n\x1b"},
	} {
		if actual := string(StripEscapes([]byte(test.text))); actual != test.expected {
			t.Errorf("%s: StripEscapes(%q) = %q, expected %q", test.name, test.text, actual, test.expected)
		}
	}
}
