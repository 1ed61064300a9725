@tool
class_name GridwrightEffect
extends GridwrightResult
## What an action did, or its [member GridwrightResult.refusal].

## In the order to animate them.
var events: Array[GridwrightEvent]
## The status after them. It is unknown if the action was not played.
var status := GridwrightGame.Status.UNKNOWN


func read(fields: GridwrightFields) -> void:
	for event in fields.objects("events"):
		events.append(GridwrightEvent.new(event))
	status = fields.choice("status", GridwrightGame.Status) as GridwrightGame.Status
