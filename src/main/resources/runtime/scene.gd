extends Node2D
## Written by SpriteStage. Each export replaces this scene, so put it inside a scene of your own.

## A step with a mark has started.
signal mark(name: String, value: Variant)
## A mark that spans steps is over, or its clip was cut short.
signal mark_ended(name: String, value: Variant)
## A clip has played to its end. Its next clip, if it has one, follows.
signal finished(clip: String)

# Godot rounds the times of keys, so the player runs this many seconds ahead.
const _LEAD := 0.00002

## The clip that plays at the start.
@export var autoplay := ""
@export var speed_scale := 1.0
## Mirrors the picture, the boxes and the points about the pivot.
@export var flip_h := false:
	set(flipped):
		flip_h = flipped
		if has_node("Boxes"):
			$Sprite.scale.x = -1 if flipped else 1
			$Boxes.scale.x = $Sprite.scale.x
		if has_node("Glow"):
			$Glow.scale.x = $Sprite.scale.x

## The clip that is playing, or that played last.
var clip: String:
	get:
		return _animation().get_meta("clip") if _player.assigned_animation else ""

var _player: AnimationPlayer:
	get:
		return $AnimationPlayer
var _spans := []
var _seconds_due := 0.0
var _starts := 0


func _ready() -> void:
	flip_h = flip_h
	_player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	_player.animation_finished.connect(_on_finished)
	if autoplay and not clip:
		play(autoplay)


func _process(delta: float) -> void:
	advance(delta * speed_scale)


## Starts a clip, unless it is playing already.
func play(clip_name: String, restart := false) -> void:
	if not _player.has_animation(clip_name):
		push_error("%s has no clip named '%s'." % [name, clip_name])
	elif restart or clip_name != clip or not _player.is_playing():
		_starts += 1
		_seconds_due = 0.0
		_start(clip_name)
		_end_spans(true)


## Moves on, one step at a time. To call it yourself, as on a fixed tick, first call set_process(false).
func advance(seconds: float) -> void:
	var starts := _starts
	_seconds_due += seconds
	while _player.is_playing() and _seconds_due > 0.0 and starts == _starts:
		var piece := minf(_seconds_due, _next_step_time() + _LEAD - _player.current_animation_position)
		_seconds_due -= piece
		_player.advance(piece)
	if not _player.is_playing():
		_seconds_due = 0.0


func _animation() -> Animation:
	return _player.get_animation(_player.assigned_animation)


func _next_step_time() -> float:
	var animation := _animation()
	var track := animation.find_track("Sprite:frame", Animation.TYPE_VALUE)
	var key := animation.track_find_key(track, _player.current_animation_position) + 1
	return animation.track_get_key_time(track, key) if key < animation.track_get_key_count(track) else animation.length


func _start(animation: String) -> void:
	_player.stop(true)
	_player.play(animation)
	_seconds_due += _LEAD


func _on_finished(_name: StringName) -> void:
	var starts := _starts
	var next: String = _animation().get_meta("next", "")
	var was_intro: bool = next != "" and next != clip and _player.get_animation(next).get_meta("clip") == clip
	if not was_intro:
		var ended := clip
		_end_spans(true)
		finished.emit(ended)
	if next and starts == _starts:
		_start(next)


func _on_step(marks: Array) -> void:
	var starts := _starts
	_end_spans(false)
	for one: Dictionary in marks:
		if starts != _starts:
			return
		if one.has("lasts"):
			_spans.append(one.duplicate())
		mark.emit(one.name, one.value)


func _end_spans(all: bool) -> void:
	for span: Dictionary in _spans:
		span.lasts = 0 if all else span.lasts - 1
	var ended := _spans.filter(func(span: Dictionary) -> bool: return span.lasts == 0)
	_spans = _spans.filter(func(span: Dictionary) -> bool: return span.lasts != 0)
	for span: Dictionary in ended:
		mark_ended.emit(span.name, span.value)
