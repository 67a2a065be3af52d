package search

import (
	"container/heap"
	"slices"
)

// topFloorReward is subtracted from a state's priority for each item on the top floor. It far
// exceeds the steps that such an item saves, which makes the method fast and inadmissible.
const topFloorReward = 25

// runBestFirst is best-first search by steps minus topFloorReward per item on the top floor.
// It returns the first plan that it finds.
func (s *searcher[K]) runBestFirst() {
	distances := distanceTable[K]{newHashTable[K, int32](&s.budget)}
	open := priorityQueue{chunkedSlice[queueEntry]{budget: &s.budget}}
	defer func() { s.Stored = max(s.Stored, distances.len()) }()

	insertionCount := 0
	enqueue := func(k K, steps int) {
		index, improved := distances.relax(&k, steps)
		if !improved {
			return
		}
		s.unpack(k)
		chipFloorSum := 0
		for floor := range s.current.Floors {
			chipFloorSum += floor * s.current.ChipCount(floor)
		}
		insertionCount++
		priority := steps - topFloorReward*s.current.ItemCount(s.current.Floors-1)
		rank := [...]int{priority, s.current.CrossingBound(), chipFloorSum, insertionCount}
		open.push(queueEntry{index: int32(index), steps: int32(steps), rank: rank})
		heap.Fix(&open, open.len-1)
	}

	enqueue(s.start, 0)
	for open.len > 0 && s.tick() {
		best := *open.at(0)
		heap.Pop(&open)
		reached := *distances.at(int(best.index))
		if best.steps > reached.value {
			continue // a stale entry: a shorter path has been found
		}
		if reached.key == s.goal {
			s.reconstructPlanFromDistances(&distances, int(best.steps))
			return
		}
		if !s.beginExpansion(distances.len()) {
			return
		}
		moves := s.expand(reached.key)
		for size := s.current.Capacity; size > 0; size-- { // larger loads first
			for _, m := range moves {
				if m.Size() == size && s.tick() {
					enqueue(s.applyMove(reached.key, m), int(best.steps)+1)
				}
			}
		}
	}
}

// A queueEntry is a state in the open list.
type queueEntry struct {
	index int32 // into the distance table
	steps int32
	// The result depends on tie-breaking, so rank is a total order: the priority, the
	// crossing bound, the sum of the chips' floors, and the insertion order.
	rank [4]int
}

// A priorityQueue is a binary heap. Callers push and read elements directly, which avoids
// boxing them.
type priorityQueue struct{ chunkedSlice[queueEntry] }

func (q *priorityQueue) Len() int { return q.len }
func (q *priorityQueue) Less(i, j int) bool {
	return slices.Compare(q.at(i).rank[:], q.at(j).rank[:]) < 0
}

func (q *priorityQueue) Swap(i, j int) { *q.at(i), *q.at(j) = *q.at(j), *q.at(i) }
func (q *priorityQueue) Push(x any)    { q.push(x.(queueEntry)) }

func (q *priorityQueue) Pop() any {
	q.pop()
	return nil
}
