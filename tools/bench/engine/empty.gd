# The baseline for launching: an empty project that says when it has drawn.
extends Node


func _ready():
	await RenderingServer.frame_post_draw
	print("BENCH {}")
	get_tree().quit()
