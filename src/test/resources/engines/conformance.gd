# Plays script.json with art/hero.tscn, and writes answers.json and drawn.png. See Conformance.java.
extends SceneTree


func _initialize() -> void:
	await process_frame
	var script: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://script.json"))
	RenderingServer.set_default_clear_color(Color.BLACK)
	var view := SubViewport.new()
	view.size = Vector2i(script.width, script.height)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	var scene: PackedScene = load("res://art/hero.tscn")
	var played := []
	for run: Dictionary in script.runs:
		var hero = scene.instantiate()
		hero.position = Vector2(run.x, run.y)
		hero.flip_h = run.flip
		view.add_child(hero)
		hero.set_process(false)
		played.append([hero, play(hero, run)])
	# Only now, so that instances which shared a rectangle would show it.
	var answers := played.map(func(one): return answer(one[0], one[1]))
	FileAccess.open("res://answers.json", FileAccess.WRITE).store_string(JSON.stringify(answers))
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://drawn.png")
	quit()


func play(hero, run: Dictionary) -> Array:
	var events := []
	var on_mark := func(name, value):
		events.append(["mark", name, value])
		if name == run.cutOn:
			hero.play("idle", true)
	hero.mark.connect(on_mark)
	hero.mark_ended.connect(func(name, value): events.append(["end", name, value]))
	hero.finished.connect(func(clip): events.append(["finished", clip]))
	hero.play(run.clip)
	for tick in int(run.ticks):
		if tick == run.cutAt:
			hero.play("idle", true)
		if hero.clip == "idle":
			hero.play("idle")
		hero.advance(run.tickMs / 1000)
	return events


func answer(hero, events: Array) -> Dictionary:
	var boxes := []
	for area: Area2D in hero.get_node("Boxes").get_children():
		var shape: CollisionShape2D = area.get_node("Shape")
		if not shape.disabled:
			var box := shape.global_transform * shape.shape.get_rect()
			var value = area.get_meta("value") if area.has_meta("value") else null
			boxes.append({name = area.name, x = box.position.x, y = box.position.y, width = box.size.x, height = box.size.y, value = value})
	var points := []
	for point: Marker2D in hero.get_node("Sprite").get_children():
		if point.visible:
			var at := point.global_transform
			points.append({name = point.name, x = at.origin.x, y = at.origin.y, angle = rad_to_deg(at.x.angle()), behind = point.show_behind_parent})
	return {clip = hero.clip, events = events, boxes = boxes, points = points}
