---@meta
-- The data in replies. Later versions may add keys, types and names; pass over those that you do not know.

---A row and a column, both from 0.
---@alias gridwright.Cell [integer, integer]

---A whole number up to 2^53, or any below 2^64 as decimal digits.
---@alias gridwright.Seed integer|string

---@alias gridwright.Kind "link"|"sudoku"|"word-path"|"stones"

---@alias gridwright.Status "playing"|"won"|"lost"|"stuck"

---@alias gridwright.Side "black"|"white"

---@alias gridwright.Strength "weak"|"medium"|"strong"

---@class gridwright.Failure
---@field code string
---@field message string
---@field is_refusal boolean Whether the rules refuse an action, as they do in ordinary play.
---@field line? integer
---@field column? integer
---@field faults? string[]
---@field index? integer The move of a damaged record.

---@class gridwright.Version
---@field interface integer
---@field format integer The newest pack format that it reads.

---@class gridwright.Level
---@field index integer From 0.
---@field id string
---@field title? string
---@field kind gridwright.Kind
---@field rows integer
---@field cols integer
---@field tags string[]
---@field time_limit? integer
---@field hints? integer
---@field grade? string
---@field score? number
---@field seconds? integer
---@field props table<string, any>
---@field marks table<string, gridwright.Cell[]>

---The values are spelt as in a pack.
---@class gridwright.Rules
---@field border? boolean Link.
---@field gravity? string Link.
---@field gravities? string[] Link.
---@field settle? string Link.
---@field diagonals? boolean Sudoku.
---@field anti_knight? boolean Sudoku.
---@field steps? string Word path.
---@field filler? boolean Word path.
---@field straight? boolean Word path.
---@field shared? boolean Word path.
---@field rules? string Stones.
---@field to_move? string Stones.
---@field win_in? integer Stones, unless it is free play.

---@class gridwright.RecordSummary
---@field level_id string
---@field seed string
---@field is_won boolean
---@field elapsed integer

---Times are in milliseconds. What is unlimited is nil.
---@class gridwright.Allowance
---@field elapsed integer
---@field time_left? integer
---@field hints_left? integer
---@field shuffles_left? integer

---@class gridwright.Counts
---@field moves integer
---@field refused integer
---@field hints integer

---@class gridwright.Action
---@field text string

---An action that a hint or the opponent chose.
---@class gridwright.Choice: gridwright.Action
---@field type "link"|"stone"|"pass"
---@field cells gridwright.Cell[]

---@class gridwright.Effect
---@field events gridwright.Event[]
---@field status gridwright.Status

---@class gridwright.Event
---@field type "linked"|"removed"|"placed"|"moved"|"ice"|"noted"|"found"|"unfound"|"bonus"|"suggested"|"revealed"|"taught"
---@field path? gridwright.Cell[] linked
---@field cell? gridwright.Cell removed, placed, ice, noted
---@field piece? gridwright.Piece removed, placed
---@field slides? {from: gridwright.Cell, to: gridwright.Cell}[] moved
---@field hits? integer ice
---@field notes? integer[] noted
---@field word? integer found, unfound: from 0
---@field text? string bonus
---@field earns_hint? boolean bonus
---@field action? gridwright.Choice suggested
---@field is_proven? boolean suggested
---@field hint? gridwright.WordHint revealed
---@field lesson? gridwright.Lesson taught

---@class gridwright.Piece
---@field type "wall"|"void"|"rock"|"tile"|"digit"|"letter"|"stone"
---@field tile? integer From 0.
---@field digit? integer
---@field letter? string
---@field side? gridwright.Side

---@class gridwright.CellState
---@field piece? gridwright.Piece
---@field marks? string[]
---@field ice? integer
---@field gravity? "up"|"down"|"left"|"right"
---@field is_given? boolean
---@field has_conflict? boolean
---@field notes? integer[]
---@field region? integer
---@field is_forbidden? boolean

---@class gridwright.Snapshot
---@field status gridwright.Status
---@field can_undo boolean
---@field allowance gridwright.Allowance
---@field counts gridwright.Counts
---@field rows integer
---@field cols integer
---@field cells gridwright.CellState[] Row by row.
---@field clues gridwright.Clue[]
---@field lesson? gridwright.Lesson
---@field words gridwright.Word[]
---@field found integer[] Indices of words, from 0.
---@field theme? string
---@field bonus_found string[]
---@field bonus_count integer
---@field hints gridwright.WordHint[]
---@field to_move? gridwright.Side
---@field last_move? gridwright.Cell
---@field captures [integer, integer] By Black, and by White.
---@field can_pass boolean
---@field moves_left? integer
---@field outcome? gridwright.Outcome

---@class gridwright.Word
---@field text string
---@field path gridwright.Cell[]
---@field clue? string
---@field is_spanning boolean

---@class gridwright.WordHint
---@field type "clue"|"first-cell"|"cells"
---@field word integer From 0.
---@field clue? string
---@field cells? gridwright.Cell[]

---@class gridwright.Clue
---@field type "cage"|"thermometer"|"white-dot"|"black-dot"|"odd"|"even"
---@field cells gridwright.Cell[]
---@field sum? integer

---@class gridwright.Judgement
---@field blanks gridwright.Cell[]
---@field conflicts gridwright.Cell[]

---@class gridwright.Candidate
---@field cell gridwright.Cell
---@field digit integer

---@class gridwright.Unit
---@field type "row"|"column"|"region"|"diagonal"|"cage"
---@field index integer From 0.
---@field cells gridwright.Cell[]

---@class gridwright.Lesson
---@field stage "technique"|"reason"|"result"
---@field technique string
---@field units gridwright.Unit[]
---@field cells gridwright.Cell[]
---@field digits integer[]
---@field sums integer[]
---@field links {from: gridwright.Candidate, to: gridwright.Candidate, is_strong: boolean}[]
---@field placed? gridwright.Candidate
---@field removed gridwright.Candidate[]
---@field candidates gridwright.Candidate[]

---@class gridwright.Outcome
---@field type "five"|"draw"|"both-passed"|"out-of-moves"
---@field side? gridwright.Side
---@field cells? gridwright.Cell[]
