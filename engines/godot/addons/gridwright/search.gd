@tool
class_name GridwrightSearch
extends RefCounted
## A request that goes on across frames.
##
## Await [method wait], or call [method step] once a frame. A search that nothing refers to or
## waits for is given up.
## [codeblock]
## var effect: GridwrightEffect = await game.begin_hint().wait()
## [/codeblock]

## Whether it has ended, failed or been cancelled.
var is_done := false
## What the blocking form of the request gives. Until the search [member is_done], it has the error
## [code]pending[/code].
var result: GridwrightResult

## The pack or game that it is about, which must last as long.
var _subject: GridwrightHandle
var _handle: GridwrightHandle


func _init(subject: GridwrightHandle, request: String, empty_result: GridwrightResult) -> void:
	_subject = subject
	result = empty_result
	var reply := subject.host.request(request)
	if reply.pending == 0:
		_end(reply)
	else:
		_handle = GridwrightHandle.new(subject.host, reply.pending)
		result.accept(GridwrightReply.of_error(&"pending", "the search has not ended"))


## Spends one frame's budget, and says whether the search is done.
func step() -> bool:
	if not is_done:
		var reply := _handle.host.request("resume %d" % _handle.id)
		if reply.pending == 0:
			_end(reply)
	return is_done


## Takes a step in each frame, and gives the [member result]. Await it.
func wait() -> GridwrightResult:
	var tree := Engine.get_main_loop() as SceneTree
	if tree == null:
		return finish()
	# A suspended method keeps its variables alive, but not its own object.
	var search := self
	while not search.is_done:
		await tree.process_frame
		search.step()
	return result


## Blocks until the search is done, and gives the [member result].
func finish() -> GridwrightResult:
	while not is_done:
		step()
	return result


## Gives the search up, which spends no hint or shuffle. Its result has the error
## [code]cancelled[/code], unless it was done already.
func cancel() -> void:
	if not is_done:
		_end(GridwrightReply.of_error(&"cancelled", "the search was given up"))


func _end(reply: GridwrightReply) -> void:
	result.accept(reply)
	is_done = true
	_handle = null
	_subject = null
