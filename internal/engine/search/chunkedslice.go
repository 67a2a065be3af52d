package search

import "unsafe"

// A chunkedSlice is a list that grows by fixed-size chunks, and reports them to a budget. A plain
// slice grows geometrically, so one reallocation could overshoot the time or memory limit.
type chunkedSlice[T any] struct {
	budget   *budget
	chunks   [][]T
	len      int
	capacity int
}

const chunkLength = 4096

// at returns an element's address, which is valid until the next push.
func (s *chunkedSlice[T]) at(i int) *T { return &s.chunks[uint(i)/chunkLength][uint(i)%chunkLength] }

func (s *chunkedSlice[T]) last() *T { return s.at(s.len - 1) }

func (s *chunkedSlice[T]) push(x T) {
	if s.len == s.capacity {
		s.grow()
	}
	*s.at(s.len) = x
	s.len++
}

func (s *chunkedSlice[T]) pop() T {
	s.len--
	return *s.at(s.len)
}

// grow adds zeroed capacity. The first chunk starts small and doubles, since most
// searches never fill it.
func (s *chunkedSlice[T]) grow() {
	oldSize := s.sizeInBytes()
	switch {
	case s.capacity == 0:
		s.capacity = 32
		s.chunks = [][]T{make([]T, s.capacity)}
	case s.capacity < chunkLength:
		s.capacity *= 2
		first := make([]T, s.capacity)
		copy(first, s.chunks[0])
		s.chunks[0] = first
	default:
		s.capacity += chunkLength
		s.chunks = append(s.chunks, make([]T, chunkLength))
	}
	s.budget.accountMemory(s.sizeInBytes() - oldSize)
}

func (s *chunkedSlice[T]) sizeInBytes() int64 {
	var element T
	return int64(s.capacity) * int64(unsafe.Sizeof(element))
}

// free removes all elements, and releases their memory from the budget.
func (s *chunkedSlice[T]) free() {
	s.budget.accountMemory(-s.sizeInBytes())
	*s = chunkedSlice[T]{budget: s.budget}
}
