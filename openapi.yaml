openapi: 3.1.0
info:
  title: perfect-play
  version: 0.1.0
  description: |-
    Who wins the multiplication game (HDU 1517) and the take-stones game (Timus 1087) with perfect play, and by which moves. A search that stops early is the error `too_hard`, never a guess.

    `first` is always the player about to move. Send numbers above 2^53 as strings; sizes without a bound come back as strings. An unknown or repeated field is refused.

    You may rely on routes, fields, error codes, operation ids and schema names. Answers may gain fields, `code` may gain values, and limits may rise. `detail` is for people.
servers:
- url: http://localhost:8080
  description: The service on this machine, at its usual port
- url: .
  description: Wherever this document was fetched from
paths:
  /multiplication:
    get:
      operationId: getMultiplication
      tags:
      - multiplication
      summary: Who wins the multiplication game
      description: The players in turn multiply `p` by one of the moves, until `p >= n`. A finished game is a valid question.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The game ends when p reaches this. At least 2.
        schema:
          type: string
        example: '162'
      - name: p
        in: query
        required: false
        description: The product so far. At least 1, and 1 unless given.
        schema:
          type: string
      - name: moves
        in: query
        required: false
        description: 'The multipliers: 2 to 9 unless given.'
        schema:
          type: array
          items:
            type: integer
            minimum: 2
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
      - name: rule
        in: query
        required: false
        description: Who reaches n wins (normal, the default) or loses.
        schema:
          type: string
          enum:
          - normal
          - misere
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationAnswer'
              example:
                'n': '162'
                p: '1'
                rule: normal
                winner: first
                verdict: Stan wins.
                winning_moves:
                - 9
                best_move: 9
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postMultiplication
      tags:
      - multiplication
      summary: Who wins the multiplication game
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MultiplicationQuestion'
            example:
              'n': 162
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationAnswer'
              example:
                'n': '162'
                p: '1'
                rule: normal
                winner: first
                verdict: Stan wins.
                winning_moves:
                - 9
                best_move: 9
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /multiplication/batch:
    post:
      operationId: postMultiplicationBatch
      tags:
      - multiplication
      summary: 'Who wins the multiplication game: many games at once'
      description: |-
        A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.

        A body that does not start with `[` is a judge's input file, and gives the judge's output. An error in it fails the request, and the problem has its `line`.
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/MultiplicationQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
              maxItems: 100000
            example:
            - 'n': 162
          text/plain:
            schema:
              type: string
            example: |
              162
              17
              34012226
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/MultiplicationAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '162'
                p: '1'
                rule: normal
                winner: first
                verdict: Stan wins.
                winning_moves:
                - 9
                best_move: 9
            text/plain:
              schema:
                type: string
              example: |
                Stan wins.
                Ollie wins.
                Stan wins.
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /multiplication/table:
    get:
      operationId: getMultiplicationTable
      tags:
      - multiplication
      summary: Which products win and lose
      description: The outcome of every `p` from 1 to `n` − 1, as the longest runs with one outcome.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The game ends when p reaches this. At least 2.
        schema:
          type: string
        example: '162'
      - name: moves
        in: query
        required: false
        description: 'The multipliers: 2 to 9 unless given.'
        schema:
          type: array
          items:
            type: integer
            minimum: 2
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
      - name: rule
        in: query
        required: false
        description: Who reaches n wins (normal, the default) or loses.
        schema:
          type: string
          enum:
          - normal
          - misere
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationTableAnswer'
              example:
                'n': '162'
                rule: normal
                bands:
                - from: '1'
                  to: '8'
                  outcome: W
                - from: '9'
                  to: '17'
                  outcome: L
                - from: '18'
                  to: '161'
                  outcome: W
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postMultiplicationTable
      tags:
      - multiplication
      summary: Which products win and lose
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MultiplicationTableQuestion'
            example:
              'n': 162
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationTableAnswer'
              example:
                'n': '162'
                rule: normal
                bands:
                - from: '1'
                  to: '8'
                  outcome: W
                - from: '9'
                  to: '17'
                  outcome: L
                - from: '18'
                  to: '161'
                  outcome: W
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /multiplication/table/batch:
    post:
      operationId: postMultiplicationTableBatch
      tags:
      - multiplication
      summary: 'Which products win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/MultiplicationTableQuestion'
              maxItems: 100000
            example:
            - 'n': 162
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/MultiplicationTableAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '162'
                rule: normal
                bands:
                - from: '1'
                  to: '8'
                  outcome: W
                - from: '9'
                  to: '17'
                  outcome: L
                - from: '18'
                  to: '161'
                  outcome: W
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones:
    get:
      operationId: getStones
      tags:
      - stones
      summary: Who wins a pile of stones
      description: The players in turn take a number of stones listed in `moves`, never more than the pile holds. A finished game is a valid question.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The stones in the pile.
        schema:
          type: string
        example: '17'
      - name: moves
        in: query
        required: true
        description: The numbers of stones that a move may take.
        schema:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
        example:
        - '1'
        - '3'
        - '4'
      - name: rule
        in: query
        required: false
        description: 'How the game ends: last_stone_loses unless given.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesAnswer'
              example:
                'n': '17'
                rule: last_stone_loses
                winner: second
                verdict: '2'
                winning_moves: []
                best_move: 1
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postStones
      tags:
      - stones
      summary: Who wins a pile of stones
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesQuestion'
            example:
              'n': 17
              moves:
              - 1
              - 3
              - 4
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesAnswer'
              example:
                'n': '17'
                rule: last_stone_loses
                winner: second
                verdict: '2'
                winning_moves: []
                best_move: 1
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/batch:
    post:
      operationId: postStonesBatch
      tags:
      - stones
      summary: 'Who wins a pile of stones: many games at once'
      description: |-
        A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.

        A body that does not start with `[` is a judge's input file, and gives the judge's output. An error in it fails the request, and the problem has its `line`.
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesQuestion'
              maxItems: 100000
            example:
            - 'n': 17
              moves:
              - 1
              - 3
              - 4
          text/plain:
            schema:
              type: string
            example: |
              17 3
              1 3 4
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '17'
                rule: last_stone_loses
                winner: second
                verdict: '2'
                winning_moves: []
                best_move: 1
            text/plain:
              schema:
                type: string
              example: |
                2
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/piles:
    get:
      operationId: getStonesPiles
      tags:
      - stones
      summary: Who wins several piles
      description: A move takes stones from one pile. Two or more piles under `last_stone_loses` need the move 1.
      parameters:
      - name: piles
        in: query
        required: true
        description: The stones in each pile.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 10000
        explode: false
        example:
        - '2'
        - '4'
        - '7'
      - name: moves
        in: query
        required: true
        description: The numbers of stones that a move may take.
        schema:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
        example:
        - '2'
        - '5'
      - name: rule
        in: query
        required: true
        description: How the game ends. Most texts on game theory mean normal.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesPilesAnswer'
              example:
                rule: normal
                winner: first
                winning_moves:
                - pile_index: 0
                  take: 2
                - pile_index: 1
                  take: 2
                - pile_index: 2
                  take: 5
                best_move:
                  pile_index: 0
                  take: 2
                nim_values:
                - 1
                - 0
                - 0
                nim_sum: 1
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postStonesPiles
      tags:
      - stones
      summary: Who wins several piles
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesPilesQuestion'
            example:
              piles:
              - 2
              - 4
              - 7
              moves:
              - 2
              - 5
              rule: normal
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesPilesAnswer'
              example:
                rule: normal
                winner: first
                winning_moves:
                - pile_index: 0
                  take: 2
                - pile_index: 1
                  take: 2
                - pile_index: 2
                  take: 5
                best_move:
                  pile_index: 0
                  take: 2
                nim_values:
                - 1
                - 0
                - 0
                nim_sum: 1
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/piles/batch:
    post:
      operationId: postStonesPilesBatch
      tags:
      - stones
      summary: 'Who wins several piles: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesPilesQuestion'
              maxItems: 100000
            example:
            - piles:
              - 2
              - 4
              - 7
              moves:
              - 2
              - 5
              rule: normal
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesPilesAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                winner: first
                winning_moves:
                - pile_index: 0
                  take: 2
                - pile_index: 1
                  take: 2
                - pile_index: 2
                  take: 5
                best_move:
                  pile_index: 0
                  take: 2
                nim_values:
                - 1
                - 0
                - 0
                nim_sum: 1
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/table:
    get:
      operationId: getStonesTable
      tags:
      - stones
      summary: Which piles win and lose
      description: The outcomes of consecutive piles, and their nim-values if asked.
      parameters:
      - name: moves
        in: query
        required: true
        description: The numbers of stones that a move may take.
        schema:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
        example:
        - '1'
        - '3'
        - '4'
      - name: rule
        in: query
        required: true
        description: How the game ends. Most texts on game theory mean normal.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      - name: from
        in: query
        required: false
        description: 'The first pile: 0 unless given.'
        schema:
          type: string
      - name: count
        in: query
        required: false
        description: 'How many piles: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        example: 8
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesTableAnswer'
              example:
                from: '0'
                rule: normal
                outcomes: LWLWWWWL
                nim_values:
                - 0
                - 1
                - 0
                - 1
                - 2
                - 3
                - 2
                - 0
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postStonesTable
      tags:
      - stones
      summary: Which piles win and lose
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesTableQuestion'
            example:
              moves:
              - 1
              - 3
              - 4
              rule: normal
              count: 8
              include_nim_values: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesTableAnswer'
              example:
                from: '0'
                rule: normal
                outcomes: LWLWWWWL
                nim_values:
                - 0
                - 1
                - 0
                - 1
                - 2
                - 3
                - 2
                - 0
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/table/batch:
    post:
      operationId: postStonesTableBatch
      tags:
      - stones
      summary: 'Which piles win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesTableQuestion'
              maxItems: 100000
            example:
            - moves:
              - 1
              - 3
              - 4
              rule: normal
              count: 8
              include_nim_values: true
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesTableAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - from: '0'
                rule: normal
                outcomes: LWLWWWWL
                nim_values:
                - 0
                - 1
                - 0
                - 1
                - 2
                - 3
                - 2
                - 0
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/period:
    get:
      operationId: getStonesPeriod
      tags:
      - stones
      summary: How the piles repeat
      description: The least preperiod and period of the outcomes, and of the nim-values if asked. Both are proved.
      parameters:
      - name: moves
        in: query
        required: true
        description: The numbers of stones that a move may take.
        schema:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
        explode: false
        example:
        - '1'
        - '8'
        - '22'
        - '23'
      - name: rule
        in: query
        required: true
        description: How the game ends. Most texts on game theory mean normal.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesPeriodAnswer'
              example:
                rule: normal
                outcome_period:
                  preperiod: 349
                  period: 118
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: postStonesPeriod
      tags:
      - stones
      summary: How the piles repeat
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesPeriodQuestion'
            example:
              moves:
              - 1
              - 8
              - 22
              - 23
              rule: normal
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesPeriodAnswer'
              example:
                rule: normal
                outcome_period:
                  preperiod: 349
                  period: 118
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /stones/period/batch:
    post:
      operationId: postStonesPeriodBatch
      tags:
      - stones
      summary: 'How the piles repeat: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: The rule for every game of the batch that names none.
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesPeriodQuestion'
              maxItems: 100000
            example:
            - moves:
              - 1
              - 8
              - 22
              - 23
              rule: normal
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesPeriodAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                outcome_period:
                  preperiod: 349
                  period: 118
        '400':
          $ref: '#/components/responses/BadInput'
        '408':
          $ref: '#/components/responses/BodyTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /health:
    get:
      operationId: getHealth
      tags:
      - service
      summary: Whether the service is answering
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema:
                type: object
                required:
                - status
                properties:
                  status:
                    type: string
                additionalProperties: true
              example:
                status: ok
components:
  responses:
    BadInput:
      description: '`invalid_input`, or `limit_exceeded` for a field that is past its limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            detail: 'n: ''1'' is too small; it must be at least 2'
            code: invalid_input
            field: 'n'
    BodyTimeout:
      description: '`body_timeout`: the body came too slowly.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: '`too_large`: the body has too many bytes, or a batch too many items.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedEncoding:
      description: '`unsupported_encoding`: the body is compressed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NoAnswer:
      description: '`too_hard` for a search that hit a limit, or `unsupported` for a game with no method.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Internal:
      description: '`internal`: a bug.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Overloaded:
      description: '`overloaded`: there is no room now.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
  schemas:
    MultiplicationQuestion:
      type: object
      required:
      - 'n'
      properties:
        'n':
          $ref: '#/components/schemas/Size'
          description: The game ends when p reaches this. At least 2.
        p:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The product so far. At least 1, and 1 unless given.
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 2
              maximum: 4294967295
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: 'The multipliers: 2 to 9 unless given.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who reaches n wins (normal, the default) or loses.
      additionalProperties: false
    MultiplicationAnswer:
      type: object
      description: Who wins a position of the multiplication game, and how.
      required:
      - 'n'
      - p
      - rule
      - winner
      - verdict
      - winning_moves
      - best_move
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        p:
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
        verdict:
          type:
          - string
          - 'null'
          description: 'HDU 1517''s line: `Stan wins.` or `Ollie wins.`. Null unless `p` is 1, since either could be about to move.'
        winning_moves:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: Every multiplier that keeps the win, ascending.
        best_move:
          type:
          - integer
          - 'null'
          format: int64
          description: A winning move if there is one, else a legal move. Null once the game is over.
          minimum: 0
      additionalProperties: true
    Decimal:
      type: string
      description: 'A whole number of any size, in decimal digits: a string, so that JavaScript cannot round it.'
      pattern: ^[0-9]+$
    Rule:
      type: string
      description: |-
        How the game ends. `normal`: who makes the last move wins. `misere`: who makes the last move loses.
        `last_stone_loses`: who takes the last stone loses, and so does a player facing stones that no move fits.
      enum:
      - normal
      - misere
      - last_stone_loses
    Winner:
      type: string
      description: Who wins with perfect play. `first` is the player about to move.
      enum:
      - first
      - second
    BatchError:
      type: object
      description: Stands in a batch's answer for an item that has none.
      required:
      - error
      properties:
        error:
          $ref: '#/components/schemas/Problem'
      additionalProperties: true
    Problem:
      type: object
      description: Why there is no answer (RFC 9457).
      required:
      - title
      - status
      - detail
      - code
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        detail:
          type: string
          description: 'What was wrong and what would work. For people: its wording may change.'
        code:
          type: string
          description: |-
            What kind of problem it is, for programs: `invalid_input`, `limit_exceeded`, `not_found`,
            `method_not_allowed`, `body_timeout`, `too_large`, `unsupported_encoding`, `unsupported`, `too_hard`,
            `internal` or `overloaded`. Later releases may add more.
        field:
          type: string
          description: The field at fault, such as `n` or `moves[2]`.
        line:
          type: integer
          format: int64
          description: The line of the body that is at fault, counting from 1.
          minimum: 0
        reason:
          type: string
          description: 'With `too_hard`, what ran out: `time`, `memory` or `size`.'
      additionalProperties: true
    MultiplicationTableQuestion:
      type: object
      required:
      - 'n'
      properties:
        'n':
          $ref: '#/components/schemas/Size'
          description: The game ends when p reaches this. At least 2.
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 2
              maximum: 4294967295
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: 'The multipliers: 2 to 9 unless given.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who reaches n wins (normal, the default) or loses.
      additionalProperties: false
    MultiplicationTableAnswer:
      type: object
      description: The outcome of every product below `n`.
      required:
      - 'n'
      - rule
      - bands
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        bands:
          type: array
          items:
            $ref: '#/components/schemas/Band'
          description: Ascending, and covering 1 to `n` − 1.
      additionalProperties: true
    Band:
      type: object
      description: The products from `from` to `to`, both included, which share an outcome.
      required:
      - from
      - to
      - outcome
      properties:
        from:
          $ref: '#/components/schemas/Decimal'
        to:
          $ref: '#/components/schemas/Decimal'
        outcome:
          $ref: '#/components/schemas/Outcome'
      additionalProperties: true
    Outcome:
      type: string
      description: '`W` if the player about to move wins, and `L` if that player loses.'
      enum:
      - W
      - L
    StonesQuestion:
      type: object
      required:
      - 'n'
      - moves
      properties:
        'n':
          $ref: '#/components/schemas/Size'
          description: The stones in the pile.
        moves:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
          description: The numbers of stones that a move may take.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
            - last_stone_loses
          - type: 'null'
          description: 'How the game ends: last_stone_loses unless given.'
      additionalProperties: false
    StonesAnswer:
      type: object
      description: Who wins a pile of stones, and how.
      required:
      - 'n'
      - rule
      - winner
      - verdict
      - winning_moves
      - best_move
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
        verdict:
          type: string
          description: 'Timus 1087''s line: `1` or `2`.'
        winning_moves:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: Every number of stones whose taking keeps the win, ascending.
        best_move:
          type:
          - integer
          - 'null'
          format: int64
          description: A winning move if there is one, else a legal move. Null once the game is over.
          minimum: 0
      additionalProperties: true
    StonesPilesQuestion:
      type: object
      required:
      - piles
      - moves
      - rule
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Size'
          minItems: 1
          maxItems: 10000
          description: The stones in each pile.
        moves:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
          description: The numbers of stones that a move may take.
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: How the game ends. Most texts on game theory mean normal.
      additionalProperties: false
    StonesPilesAnswer:
      type: object
      description: Who wins several piles, how, and why.
      required:
      - rule
      - winner
      - winning_moves
      - best_move
      - nim_values
      - nim_sum
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
        winning_moves:
          type: array
          items:
            $ref: '#/components/schemas/PileMove'
          description: Every move that keeps the win, by pile and then by take.
        best_move:
          oneOf:
          - $ref: '#/components/schemas/PileMove'
            description: A winning move if there is one, else a legal move. Null once the game is over.
          - type: 'null'
        nim_values:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The Sprague-Grundy value of each pile, whatever the rule.
        nim_sum:
          type: integer
          format: int32
          description: The XOR of the nim-values.
          minimum: 0
      additionalProperties: true
    PileMove:
      type: object
      description: Taking stones from one pile.
      required:
      - pile_index
      - take
      properties:
        pile_index:
          type: integer
          description: Which pile, counting from 0.
          minimum: 0
        take:
          type: integer
          format: int64
          description: How many stones.
          minimum: 0
      additionalProperties: true
    StonesTableQuestion:
      type: object
      required:
      - moves
      - rule
      properties:
        moves:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
          description: The numbers of stones that a move may take.
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: How the game ends. Most texts on game theory mean normal.
        from:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'The first pile: 0 unless given.'
        count:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: 'null'
          description: 'How many piles: 100 unless given.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    StonesTableAnswer:
      type: object
      description: Consecutive piles, from `from` upward.
      required:
      - from
      - rule
      - outcomes
      properties:
        from:
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        outcomes:
          type: string
          description: 'A letter a pile: `W` if the player about to move wins, and `L` if that player loses.'
          pattern: ^[WL]*$
        nim_values:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The Sprague-Grundy value of each pile, whatever the rule. Present if asked for.
      additionalProperties: true
    StonesPeriodQuestion:
      type: object
      required:
      - moves
      - rule
      properties:
        moves:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4294967295
          minItems: 1
          maxItems: 100000
          description: The numbers of stones that a move may take.
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: How the game ends. Most texts on game theory mean normal.
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    StonesPeriodAnswer:
      type: object
      description: How the outcomes repeat under the rule, and how the nim-values do, if that was asked.
      required:
      - rule
      - outcome_period
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        outcome_period:
          $ref: '#/components/schemas/Period'
        nim_period:
          $ref: '#/components/schemas/Period'
      additionalProperties: true
    Period:
      type: object
      description: Every pile from `preperiod` on is like the pile `period` above it. Both are the least that hold for ever.
      required:
      - preperiod
      - period
      properties:
        preperiod:
          type: integer
          format: int64
          description: The first pile of the repeating part.
          minimum: 0
        period:
          type: integer
          format: int64
          description: The length of what repeats.
          minimum: 0
      additionalProperties: true
    Size:
      description: A whole number of up to 10000 digits. Above 2^53, send a string. A string may also be written like `1e18`, `10^18` or `1_000_000`.
      oneOf:
      - type: integer
        format: int64
        minimum: 0
      - type: string
    MoveItem:
      description: 'A move, or a string that stands for many: a range such as `1..1000`, an open range such as `1..`, or a family: `squares`, `cubes`, `triangular`, `fibonacci`, `factorials`, `primes`, `prime_powers` or `powers_of_K`. Multiplication takes only numbers and closed ranges. Above 2^53, send a string.'
      oneOf:
      - type: integer
        format: int64
        minimum: 1
      - type: string
