# The baseline for scripts.py: the same work in untyped GDScript.
extends Node3D

signal moved(steps)

var count = 0


func _process(_delta):
	count += 1


func calls(times):
	for i in times:
		get_child_count()


func writes(times):
	var place = Vector3(1, 2, 3)
	for i in times:
		position = place


func vectors(times):
	var place = Vector3.ZERO
	var step = Vector3(1, 2, 3)
	for i in times:
		place = place + step * 0.5


func emits(times):
	moved.connect(heard)
	for i in times:
		moved.emit(1)
	moved.disconnect(heard)


func heard(steps):
	count += steps


# TenTrix's Shape.spots. An int has 64 bits, so the 100 cells are two halves of five rows each.
func spots(shape, low, high):
	var low_spots = shape[0]
	var high_spots = shape[1]
	var low_free = ~low & 0x3FFFFFFFFFFFF
	var high_free = ~high & 0x3FFFFFFFFFFFF
	for offset in shape[2]:
		low_spots &= low_free >> offset | (high_free & (1 << offset) - 1) << 50 - offset
		high_spots &= high_free >> offset
	return [low_spots, high_spots]


func count_fitting(shapes, boards):
	var fitting = 0
	for board in boards:
		for shape in shapes:
			var found = spots(shape, board[0], board[1])
			if found[0] or found[1]:
				fitting += 1
	return fitting
