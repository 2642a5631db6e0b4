# Paints maps with a TileSet's terrains, as the editor's Connect brush does, and saves what Godot draws.
extends SceneTree

func _initialize() -> void:
	var rows: Array = JSON.parse_string(FileAccess.get_file_as_string("res://map.json"))
	var all: Array[Vector2i] = []
	var painted: Array[Vector2i] = []
	for y in rows.size():
		for x in rows[y].length():
			all.append(Vector2i(x, y))
			if rows[y][x] == "#":
				painted.append(Vector2i(x, y))
	for way in ["at-once", "by-cell", "on-nothing"]:
		var layer := TileMapLayer.new()
		layer.tile_set = load("res://set.tres")
		layer.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
		root.add_child(layer)
		if way != "on-nothing":
			layer.set_cells_terrain_connect(all, 0, 1)
		if way == "by-cell":
			for cell in painted:
				layer.set_cells_terrain_connect([cell], 0, 0)
		else:
			layer.set_cells_terrain_connect(painted, 0, 0)
		await process_frame
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("res://%s.png" % way)
		layer.free()
	quit()
