@tool
class_name GridwrightHost
extends RefCounted
## Gridwright's runtime, which holds packs, games and searches.
##
## Each of them keeps its host alive, and all are freed with their last reference.
## [codeblock]
## var file: GridwrightPackFile = load("res://levels.ron")
## var pack := GridwrightHost.new().load_pack(file.text)
## var game := pack.start(0, randi())
## [/codeblock]

## The oldest version of the C interface that these scripts work with.
const INTERFACE := 1

var _id := 0


func _init() -> void:
	if GridwrightNative.version() < INTERFACE:
		push_error("Gridwright's library is older than its scripts. Install the addon again.")
		return
	_id = GridwrightNative.open()
	if _id == 0:
		push_error("Gridwright cannot open another host.")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		GridwrightNative.close(_id)


## The library's version of the C interface.
static func interface_version() -> int:
	return GridwrightNative.version()


## The newest pack format that the library reads, or 0 once the host is closed.
func newest_format() -> int:
	return request("version").fields().integer("format")


## Sets the steps that a search takes in a frame, each up to half a microsecond. It is 1,000 at
## first, and with 0 a search ends at once. Gives [code]null[/code], or what went wrong.
func set_budget(steps: int) -> GridwrightError:
	return request("budget %d" % steps).error


## Reads the text of an exported pack.
func load_pack(text: String) -> GridwrightPack:
	var pack := GridwrightPack.new(self)
	pack.accept(request("load " + text))
	return pack


## Reads what a level list shows of a saved game, without restoring it.
func read_record(text: String) -> GridwrightRecord:
	var record := GridwrightRecord.new()
	record.accept(request("read-record " + text))
	return record


## Sends any request of the C interface, and gives its line of JSON.
func call_raw(text: String) -> String:
	return GridwrightNative.request(_id, text)


## Sends any request of the C interface, and reads its reply.
func request(text: String) -> GridwrightReply:
	return GridwrightReply.new(call_raw(text))


## Frees all that the host holds, now. Any later request fails with [code]stale-handle[/code].
func close() -> void:
	GridwrightNative.close(_id)
