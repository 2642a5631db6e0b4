# Stands the scene "hero" under each lamp of lamps.json, which lights no other, and writes drawn.png.
extends SceneTree


func _initialize() -> void:
	var night := CanvasModulate.new()
	night.color = Color(0.1, 0.1, 0.1)
	root.add_child(night)
	var even := Image.create_empty(256, 256, false, Image.FORMAT_RGBA8)
	even.fill(Color.WHITE)
	var mask := 1
	for one in JSON.parse_string(FileAccess.get_file_as_string("res://lamps.json")):
		var hero: Node2D = load("res://art/hero.tscn").instantiate()
		hero.position = Vector2(one.x, one.y)
		root.add_child(hero)
		hero.flip_h = one.flip
		hero.get_node("Sprite").light_mask = mask
		var lamp := PointLight2D.new()
		lamp.texture = ImageTexture.create_from_image(even)
		lamp.position = Vector2(one.lampX, one.lampY)
		lamp.height = 16
		lamp.range_item_cull_mask = mask
		root.add_child(lamp)
		mask *= 2
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://drawn.png")
	quit()
