// Empty is the least that starting a Go program can cost.
package main

func main() {}
