# Uses Python scripts as it would any other. Each check gives pairs of what it got and wanted.
extends Node

signal counted(items: Array[int])

const Lamp = preload("res://things/lamp.py")
const Look = preload("res://things/look.py")

class Inner:
	pass

var ids: Array[int] = [9]
var weights: Array[float]
var names: Array[StringName]
var nodes: Array[Node]
var inners: Array[Inner] = [Inner.new()]
var prices: Dictionary[String, float]
var speed: float
var numbers: PackedInt32Array
var lamps: Array[Lamp]
var spots: Dictionary[Vector2i, Node]
var rows: Array[Array]
var heard = []


func count(items: Array[int], costs: Dictionary[String, Vector2] = {}):
	heard.append(items.size() + costs.size())
	return heard[-1]


func total(items: PackedInt32Array):
	return items.size()


static func longest(words: Array[String]):
	return words.max()


func later(frames):
	for i in frames:
		await get_tree().process_frame
	return frames


func made():
	var lamp: Lamp = Lamp.new("torch")
	add_child(lamp)
	return lamp


func signals():
	var lamp = made()
	lamp.lit.connect(func(x): heard.append(x))
	lamp.changed.connect(func(glow: int, items: Array[int], any): heard.append([glow, items, any]))
	renamed.connect(lamp.switch)
	name = "Renamed"
	lamp.lit.emit(4)
	return [[heard, [3, [2, [1], "anything"], 4]], [renamed.is_connected(lamp.switch), true]]


func members():
	var lamp = made()
	lamp.coins += 1
	lamp.set("extra/a", 5)
	var methods = lamp.get_method_list().map(func(it): return it.name)
	var variables = lamp.get_property_list().map(func(it): return it.name)
	var typed: Array[int] = lamp.ids()
	return [
		[[lamp.coins, made().coins, lamp.WATTS, lamp.Glow.BRIGHT, lamp.tax(50)], [8, 7, 40, 2, 5]],
		[[str(lamp), lamp.get("extra/a"), lamp.get("nothing"), typed], ["a torch", 5, null, [1, 2]]],
		[["tax" in methods, "coins" in variables, "label" in variables], [true, true, true]],
		[[lamp is Lamp, self is Node, lamp.get_method_argument_count("warm_up")], [true, true, 1]],
	]


func statics():
	var script = load("res://things/lamp.py")
	var lamp = script.named("wick")
	add_child(lamp)
	script.coins = 9
	var shared = lamp.coins
	script.coins = 7
	var look: Look = Look.new()
	look.sizes = [4]
	var sizes: Array[int] = look.sizes
	return [
		[[Lamp.WATTS, Lamp.Glow.DIM, Lamp.tax(50), Lamp.tax(50, 5)], [40, 1, 5, 10]],
		[[script.WATTS, script.has_method("tax"), lamp.label, shared], [40, true, "wick", 9]],
		[script.get_script_constant_map(), {"Glow": {"DIM": 1, "BRIGHT": 2}, "WATTS": 40}],
		[[script.resource_path, script.instance_has(lamp)], ["res://things/lamp.py", true]],
		[[sizes, look.dimmed().r, script.has_signal("lit")], [[4], 0.5, false]],
	]


func waiting():
	var lamp = made()
	return [[await lamp.warm_up(2), 42], [await lamp.warm_up(0), 40]]


func from_text():
	var script = ClassDB.instantiate("PythonScript")
	script.source_code = "from godot import RefCounted\nclass Made(RefCounted):\n  size = 3"
	return [[script.reload(), OK], [script.new().size, 3]]


func autoloaded():
	Light.lit.connect(heard.append, CONNECT_ONE_SHOT)
	Light.switch.call_deferred()
	var lit = await Light.lit
	return [
		[[Light.coins, Light.WATTS, Light.Glow.DIM, Light.tax(50), Light.bright], [7, 40, 1, 5, false]],
		[[lit, heard, await Light.warm_up(1), await Light.soon(self)], [3, [3], 41, "now"]],
		[["coins" in Light, "lit" in Light, "nothing" in Light, Light._hidden()], [true, true, false, 1]],
	]


func indirect():
	var lamp = made()
	var script = lamp.get_script()
	var tax = script.tax
	var copy = lamp.duplicate()
	add_child(copy)
	lamps = [lamp, copy]
	return [
		[[await lamp.call("warm_up", 1), await lamp.warm_up.bind(1).call()], [41, 41]],
		[[await Lamp.soon(self), await script.soon(self)], ["now", "now"]],
		[[tax.call(50), Callable(script, "tax").call(50), script.callv("tax", [50])], [5, 5, 5]],
		[[[10, 20].map(lamp.tax), is_instance_of(copy, script), lamps.size()], [[1, 2], true, 2]],
		[[script.can_instantiate(), script.get_instance_base_type()], [true, &"Node"]],
		[[script.has_script_signal("lit"), script.get_property_default_value("watts")], [true, 1.0]],
		[[lamp.has_signal("lit"), lamp.get_signal_list()[0].name], [true, "lit"]],
		[script.duplicate().tax(50), 5],
	]
