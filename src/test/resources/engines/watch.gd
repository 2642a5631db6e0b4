# Lets level.tscn run for a second, and writes drawn.png.
extends SceneTree


func _initialize() -> void:
	change_scene_to_file("res://level.tscn")
	for frame in 60:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://drawn.png")
	quit()
