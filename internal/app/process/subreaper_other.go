//go:build unix && !linux

package process

// Subreapers are specific to Linux. Other systems rely on the process group.

func enableSubreaper() bool { return false }

func disableSubreaper() {}

func killAdoptedOrphans() bool { return false }
