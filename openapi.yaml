openapi: 3.1.0
info:
  title: perfect-play
  version: 0.1.0
  description: |-
    Who wins a number game with perfect play, by which moves, and by what rule: the multiplication game (HDU 1517), the take-stones game (Timus 1087), games that split a pile, races to a target, and games whose moves you write. A search that stops early is the error `too_hard`, never a guess.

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
        description: The game ends when the product reaches this. At least 2.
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
        description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who reaches `n` wins (normal, the default) or loses (misere).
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: counted
        in: query
        required: false
        description: Whether the file starts with the number of games.
        schema:
          type: boolean
      - name: until
        in: query
        required: false
        description: The line that ends the file, where a game would start, such as '0 0'.
        schema:
          type: string
      - name: words
        in: query
        required: false
        description: What to print for a file's game when the first player wins and when the second does, such as Alice,Bob.
        schema:
          type: string
      - name: first
        in: query
        required: false
        description: What to print for a file's game when the first player wins, in place of `words`. It may have \n for a new line and {case}, {count}, {distance} and {pile}. For stones and multiplication it may have {move} and {moves} too, and for every game but multiplication, {leaves} and {taken}.
        schema:
          type: string
      - name: second
        in: query
        required: false
        description: The same as `first`, for when the second player wins, and so with no move.
        schema:
          type: string
      - name: join
        in: query
        required: false
        description: What separates the answers to the positions of a layout's bracket, in place of a new line.
        schema:
          type: string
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /multiplication/table:
    get:
      operationId: getMultiplicationTable
      tags:
      - multiplication
      summary: Which products win and lose
      description: The outcome of every product from `from` to `to`, as the longest runs with one outcome.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The game ends when the product reaches this. At least 2.
        schema:
          type: string
        example: '162'
      - name: moves
        in: query
        required: false
        description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who reaches `n` wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first product: 1 unless given.'
        schema:
          type: string
      - name: max_bands
        in: query
        required: false
        description: 'How many bands to list: all unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: to
        in: query
        required: false
        description: 'The last product: `n` − 1 unless given, and never more. With it, `max_bands` keeps the last bands, not the first.'
        schema:
          type: string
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /multiplication/table/batch:
    post:
      operationId: postMultiplicationTableBatch
      tags:
      - multiplication
      summary: 'Which products win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/MultiplicationTableQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /multiplication/table.csv:
    get:
      operationId: getMultiplicationTableCsv
      tags:
      - multiplication
      summary: 'Which products win and lose: for a spreadsheet'
      description: The same table as CSV, with a header and CRLF line ends. Errors are still JSON.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The game ends when the product reaches this. At least 2.
        schema:
          type: string
        example: '162'
      - name: moves
        in: query
        required: false
        description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who reaches `n` wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first product: 1 unless given.'
        schema:
          type: string
      - name: max_bands
        in: query
        required: false
        description: 'How many bands to list: all unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: to
        in: query
        required: false
        description: 'The last product: `n` − 1 unless given, and never more. With it, `max_bands` keeps the last bands, not the first.'
        schema:
          type: string
      responses:
        '200':
          description: The table. It may be cached.
          content:
            text/csv:
              schema:
                type: string
              example: "from,to,outcome\r\n1,8,W\r\n9,17,L\r\n18,161,W\r\n"
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /multiplication/analysis:
    get:
      operationId: getMultiplicationAnalysis
      tags:
      - multiplication
      summary: The best play in the multiplication game
      description: The number of moves to the end when the winner hurries and the loser delays, every legal move ranked, and the start of best play. It costs more than asking only who wins.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The game ends when the product reaches this. At least 2.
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
        description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who reaches `n` wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 2
      - name: max_line
        in: query
        required: false
        description: 'How many moves of best play to list: 20 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationAnalysisAnswer'
              example:
                'n': '162'
                p: '1'
                rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '8'
                options:
                - move: '9'
                  position: '9'
                  winner: first
                  distance: '3'
                - move: '2'
                  position: '2'
                  winner: second
                  distance: '4'
                line:
                - '9'
                - '2'
                - '9'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postMultiplicationAnalysis
      tags:
      - multiplication
      summary: The best play in the multiplication game
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MultiplicationAnalysisQuestion'
            example:
              'n': 162
              max_options: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MultiplicationAnalysisAnswer'
              example:
                'n': '162'
                p: '1'
                rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '8'
                options:
                - move: '9'
                  position: '9'
                  winner: first
                  distance: '3'
                - move: '2'
                  position: '2'
                  winner: second
                  distance: '4'
                line:
                - '9'
                - '2'
                - '9'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /multiplication/analysis/batch:
    post:
      operationId: postMultiplicationAnalysisBatch
      tags:
      - multiplication
      summary: 'The best play in the multiplication game: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/MultiplicationAnalysisQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
              maxItems: 100000
            example:
            - 'n': 162
              max_options: 2
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/MultiplicationAnalysisAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '162'
                p: '1'
                rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '8'
                options:
                - move: '9'
                  position: '9'
                  winner: first
                  distance: '3'
                - move: '2'
                  position: '2'
                  winner: second
                  distance: '4'
                line:
                - '9'
                - '2'
                - '9'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '1'
        - '3'
        - '4'
      - name: rule
        in: query
        required: false
        description: 'How the game ends: normal, misere, or last_stone_loses unless given.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: max_winning_moves
        in: query
        required: false
        description: 'How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: include_winning_move_count
        in: query
        required: false
        description: Whether to count all winning moves, listed or not.
        schema:
          type: boolean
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/batch:
    post:
      operationId: postStonesBatch
      tags:
      - stones
      summary: 'Who wins a pile of stones: many games at once'
      description: |-
        A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.

        A body that does not start with `[` is a judge's input file, and gives the judge's output. An error in it fails the request, and the problem has its `line`.
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: layout
        in: query
        required: false
        description: What the numbers of a file's game are, in order. The words are n (a pile), k and piles, m and moves, move, min and max, and _ (skipped). With q and a last bracket, as in 'm moves q [k piles]', a game has q positions. It is 'n m moves' unless given, or 'n' if the moves are given for every game.
        schema:
          type: string
      - name: counted
        in: query
        required: false
        description: Whether the file starts with the number of games.
        schema:
          type: boolean
      - name: until
        in: query
        required: false
        description: The line that ends the file, where a game would start, such as '0 0'.
        schema:
          type: string
      - name: words
        in: query
        required: false
        description: What to print for a file's game when the first player wins and when the second does, such as Alice,Bob.
        schema:
          type: string
      - name: first
        in: query
        required: false
        description: What to print for a file's game when the first player wins, in place of `words`. It may have \n for a new line and {case}, {count}, {distance} and {pile}. For stones and multiplication it may have {move} and {moves} too, and for every game but multiplication, {leaves} and {taken}.
        schema:
          type: string
      - name: second
        in: query
        required: false
        description: The same as `first`, for when the second player wins, and so with no move.
        schema:
          type: string
      - name: join
        in: query
        required: false
        description: What separates the answers to the positions of a layout's bracket, in place of a new line.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/StonesQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
          maxItems: 1000000
        explode: true
        example:
        - '2'
        - '4'
        - '7'
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '2'
        - '5'
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      - name: max_winning_moves
        in: query
        required: false
        description: 'How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: include_winning_move_count
        in: query
        required: false
        description: Whether to count all winning moves, listed or not.
        schema:
          type: boolean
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/table:
    get:
      operationId: getStonesTable
      tags:
      - stones
      summary: Which piles win and lose
      description: The outcomes of consecutive piles, and their nim-values and distances if asked.
      parameters:
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '1'
        - '3'
        - '4'
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/table.csv:
    get:
      operationId: getStonesTableCsv
      tags:
      - stones
      summary: 'Which piles win and lose: for a spreadsheet'
      description: The same table as CSV, with a header and CRLF line ends. Errors are still JSON.
      parameters:
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '1'
        - '3'
        - '4'
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The table. It may be cached.
          content:
            text/csv:
              schema:
                type: string
              example: "pile,outcome,nim_value\r\n0,L,0\r\n1,W,1\r\n2,L,0\r\n3,W,1\r\n4,W,2\r\n5,W,3\r\n6,W,2\r\n7,L,0\r\n"
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/period:
    get:
      operationId: getStonesPeriod
      tags:
      - stones
      summary: How the piles repeat
      description: The least preperiod and period of the outcomes, and of the nim-values if asked. Both are proved. Moves with no end, such as squares, are `unsupported` unless their game equals one with finitely many.
      parameters:
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '1'
        - '8'
        - '22'
        - '23'
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/moves:
    get:
      operationId: getStonesMoves
      tags:
      - stones
      summary: Which moves a pile allows
      description: The legal moves, as ranges. It needs no search, so it can always show how a list of moves was read.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The stones in the pile.
        schema:
          type: string
        example: '10'
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - 1..3
        - squares
      - name: max_ranges
        in: query
        required: false
        description: 'How many ranges to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesMovesAnswer'
              example:
                'n': '10'
                ranges:
                - from: '1'
                  to: '4'
                - from: '9'
                  to: '9'
                complete: true
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postStonesMoves
      tags:
      - stones
      summary: Which moves a pile allows
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesMovesQuestion'
            example:
              'n': 10
              moves:
              - 1..3
              - squares
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesMovesAnswer'
              example:
                'n': '10'
                ranges:
                - from: '1'
                  to: '4'
                - from: '9'
                  to: '9'
                complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/moves/batch:
    post:
      operationId: postStonesMovesBatch
      tags:
      - stones
      summary: 'Which moves a pile allows: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.'
      parameters:
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/StonesMovesQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
              maxItems: 100000
            example:
            - 'n': 10
              moves:
              - 1..3
              - squares
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesMovesAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '10'
                ranges:
                - from: '1'
                  to: '4'
                - from: '9'
                  to: '9'
                complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/losing:
    get:
      operationId: getStonesLosing
      tags:
      - stones
      summary: How many piles lose, and which
      description: Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first.
      parameters:
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - squares
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
      - name: to
        in: query
        required: true
        description: The last pile. At least `from`.
        schema:
          type: string
        example: '40'
      - name: max_piles
        in: query
        required: false
        description: 'How many of the losing piles to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        example: 5
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: '0'
                to: '40'
                rule: normal
                count: '12'
                piles:
                - '0'
                - '2'
                - '5'
                - '7'
                - '10'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postStonesLosing
      tags:
      - stones
      summary: How many piles lose, and which
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesLosingQuestion'
            example:
              moves:
              - squares
              rule: normal
              to: 40
              max_piles: 5
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: '0'
                to: '40'
                rule: normal
                count: '12'
                piles:
                - '0'
                - '2'
                - '5'
                - '7'
                - '10'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/losing/batch:
    post:
      operationId: postStonesLosingBatch
      tags:
      - stones
      summary: 'How many piles lose, and which: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesLosingQuestion'
              maxItems: 100000
            example:
            - moves:
              - squares
              rule: normal
              to: 40
              max_piles: 5
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesLosingAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - from: '0'
                to: '40'
                rule: normal
                count: '12'
                piles:
                - '0'
                - '2'
                - '5'
                - '7'
                - '10'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/analysis:
    get:
      operationId: getStonesAnalysis
      tags:
      - stones
      summary: The best play for a pile of stones
      description: The number of moves to the end when the winner hurries and the loser delays, every legal move ranked, and the start of best play. It costs more than asking only who wins.
      parameters:
      - name: 'n'
        in: query
        required: true
        description: The stones in the pile.
        schema:
          type: string
        example: '9'
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '1'
        - '4'
        - '9'
      - name: rule
        in: query
        required: false
        description: 'How the game ends: normal, misere, or last_stone_loses unless given.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      - name: max_line
        in: query
        required: false
        description: 'How many moves of best play to list: 20 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesAnalysisAnswer'
              example:
                'n': '9'
                rule: normal
                winner: first
                game_over: false
                distance: '1'
                option_count: '3'
                options:
                - move: '9'
                  position: '0'
                  winner: first
                  distance: '1'
                - move: '4'
                  position: '5'
                  winner: first
                  distance: '3'
                - move: '1'
                  position: '8'
                  winner: second
                  distance: '6'
                line:
                - '9'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postStonesAnalysis
      tags:
      - stones
      summary: The best play for a pile of stones
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesAnalysisQuestion'
            example:
              'n': 9
              moves:
              - 1
              - 4
              - 9
              rule: normal
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesAnalysisAnswer'
              example:
                'n': '9'
                rule: normal
                winner: first
                game_over: false
                distance: '1'
                option_count: '3'
                options:
                - move: '9'
                  position: '0'
                  winner: first
                  distance: '1'
                - move: '4'
                  position: '5'
                  winner: first
                  distance: '3'
                - move: '1'
                  position: '8'
                  winner: second
                  distance: '6'
                line:
                - '9'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/analysis/batch:
    post:
      operationId: postStonesAnalysisBatch
      tags:
      - stones
      summary: 'The best play for a pile of stones: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives. It may also be just the value of `n`.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                oneOf:
                - $ref: '#/components/schemas/StonesAnalysisQuestion'
                - type: integer
                  format: int64
                  minimum: 0
                - type: string
              maxItems: 100000
            example:
            - 'n': 9
              moves:
              - 1
              - 4
              - 9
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
                  - $ref: '#/components/schemas/StonesAnalysisAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - 'n': '9'
                rule: normal
                winner: first
                game_over: false
                distance: '1'
                option_count: '3'
                options:
                - move: '9'
                  position: '0'
                  winner: first
                  distance: '1'
                - move: '4'
                  position: '5'
                  winner: first
                  distance: '3'
                - move: '1'
                  position: '8'
                  winner: second
                  distance: '6'
                line:
                - '9'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/piles/analysis:
    get:
      operationId: getStonesPilesAnalysis
      tags:
      - stones
      summary: The ranked moves of several piles of stones
      description: Who wins, and the legal moves with the winning ones first. Two or more piles under `last_stone_loses` need the move 1.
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
          maxItems: 1000000
        explode: true
        example:
        - '1'
        - '2'
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - 1..
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: normal
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 2
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: max_plan_lines
        in: query
        required: false
        description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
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
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                option_count: '3'
                options:
                - pile_index: 1
                  move: '1'
                  leaves:
                  - '1'
                  winner: first
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '0'
                  winner: second
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postStonesPilesAnalysis
      tags:
      - stones
      summary: The ranked moves of several piles of stones
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesPilesAnalysisQuestion'
            example:
              piles:
              - 1
              - 2
              moves:
              - 1..
              rule: normal
              max_options: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                option_count: '3'
                options:
                - pile_index: 1
                  move: '1'
                  leaves:
                  - '1'
                  winner: first
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '0'
                  winner: second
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/piles/analysis/batch:
    post:
      operationId: postStonesPilesAnalysisBatch
      tags:
      - stones
      summary: 'The ranked moves of several piles of stones: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesPilesAnalysisQuestion'
              maxItems: 100000
            example:
            - piles:
              - 1
              - 2
              moves:
              - 1..
              rule: normal
              max_options: 2
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/PositionAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                winner: first
                game_over: false
                option_count: '3'
                options:
                - pile_index: 1
                  move: '1'
                  leaves:
                  - '1'
                  winner: first
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '0'
                  winner: second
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/strategy:
    get:
      operationId: getStonesStrategy
      tags:
      - stones
      summary: The rule for winning a pile of stones
      description: Which piles lose, as a sentence and as remainders with their exceptions. It is proved for every pile. Moves for which no proof is possible, such as squares, are `unsupported`.
      parameters:
      - name: moves
        in: query
        required: true
        description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - 1..3
      - name: rule
        in: query
        required: true
        description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
        example: misere
      - name: max_runs
        in: query
        required: false
        description: 'How many runs each list may have: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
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
                $ref: '#/components/schemas/StrategyAnswer'
              example:
                rule: misere
                summary: Leave a pile that is 1 more than a multiple of 4.
                outcomes:
                  preperiod: '0'
                  period: '4'
                  losing_remainders:
                  - from: '1'
                    to: '1'
                  exceptions: []
                  complete: true
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postStonesStrategy
      tags:
      - stones
      summary: The rule for winning a pile of stones
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StonesStrategyQuestion'
            example:
              moves:
              - 1..3
              rule: misere
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StrategyAnswer'
              example:
                rule: misere
                summary: Leave a pile that is 1 more than a multiple of 4.
                outcomes:
                  preperiod: '0'
                  period: '4'
                  losing_remainders:
                  - from: '1'
                    to: '1'
                  exceptions: []
                  complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /stones/strategy/batch:
    post:
      operationId: postStonesStrategyBatch
      tags:
      - stones
      summary: 'The rule for winning a pile of stones: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/StonesStrategyQuestion'
              maxItems: 100000
            example:
            - moves:
              - 1..3
              rule: misere
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StrategyAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: misere
                summary: Leave a pile that is 1 more than a multiple of 4.
                outcomes:
                  preperiod: '0'
                  period: '4'
                  losing_remainders:
                  - from: '1'
                    to: '1'
                  exceptions: []
                  complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting:
    get:
      operationId: getSplitting
      tags:
      - splitting
      summary: Who wins a game that splits piles, and by which moves
      description: A move takes stones from one pile, and may leave the rest as two piles. An option leaves the parts that are not empty, the smaller first. Distances and `misere` need the whole game tree, so they suit small piles.
      parameters:
      - name: piles
        in: query
        required: true
        description: The stones in each pile. There may be none.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 1000000
          description: For no items, send one empty string.
        explode: true
        example:
        - '5'
      - name: game
        in: query
        required: false
        description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        schema:
          type: string
        example: kayles
      - name: moves
        in: query
        required: false
        description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 1
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: max_plan_lines
        in: query
        required: false
        description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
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
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                option_count: '5'
                options:
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '2'
                  - '2'
                  winner: first
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postSplitting
      tags:
      - splitting
      summary: Who wins a game that splits piles, and by which moves
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplittingQuestion'
            example:
              piles:
              - 5
              game: kayles
              max_options: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                option_count: '5'
                options:
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '2'
                  - '2'
                  winner: first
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/batch:
    post:
      operationId: postSplittingBatch
      tags:
      - splitting
      summary: 'Who wins a game that splits piles, and by which moves: many games at once'
      description: |-
        A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.

        A body that does not start with `[` is a judge's input file, and gives the judge's output. An error in it fails the request, and the problem has its `line`.
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: game
        in: query
        required: false
        description: The game, as an octal code or a name, for every item that names none, or for a file.
        schema:
          type: string
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: layout
        in: query
        required: false
        description: What the numbers of a file's game are, in order. The words are n (a pile), k and piles, m and moves, move, min and max, and _ (skipped). With q and a last bracket, as in 'm moves q [k piles]', a game has q positions. It is 'n m moves' unless given, or 'n' if the moves are given for every game.
        schema:
          type: string
      - name: counted
        in: query
        required: false
        description: Whether the file starts with the number of games.
        schema:
          type: boolean
      - name: until
        in: query
        required: false
        description: The line that ends the file, where a game would start, such as '0 0'.
        schema:
          type: string
      - name: words
        in: query
        required: false
        description: What to print for a file's game when the first player wins and when the second does, such as Alice,Bob.
        schema:
          type: string
      - name: first
        in: query
        required: false
        description: What to print for a file's game when the first player wins, in place of `words`. It may have \n for a new line and {case}, {count}, {distance} and {pile}. For stones and multiplication it may have {move} and {moves} too, and for every game but multiplication, {leaves} and {taken}.
        schema:
          type: string
      - name: second
        in: query
        required: false
        description: The same as `first`, for when the second player wins, and so with no move.
        schema:
          type: string
      - name: join
        in: query
        required: false
        description: What separates the answers to the positions of a layout's bracket, in place of a new line.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SplittingQuestion'
              maxItems: 100000
            example:
            - piles:
              - 5
              game: kayles
              max_options: 1
          text/plain:
            schema:
              type: string
            example: |
              5 2
              1 2
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/PositionAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                winner: first
                game_over: false
                option_count: '5'
                options:
                - pile_index: 0
                  move: '1'
                  leaves:
                  - '2'
                  - '2'
                  winner: first
            text/plain:
              schema:
                type: string
              example: |
                1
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/table:
    get:
      operationId: getSplittingTable
      tags:
      - splitting
      summary: Which single piles of a splitting game win and lose
      description: The outcomes of consecutive piles, and their nim-values and distances if asked. Distances and `misere` need the game tree, so they suit small piles.
      parameters:
      - name: game
        in: query
        required: false
        description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        schema:
          type: string
        example: grundy
      - name: moves
        in: query
        required: false
        description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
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
        example: 12
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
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
                outcomes: LLLWLWWLWWLW
                nim_values:
                - 0
                - 0
                - 0
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postSplittingTable
      tags:
      - splitting
      summary: Which single piles of a splitting game win and lose
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplittingTableQuestion'
            example:
              game: grundy
              count: 12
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
                outcomes: LLLWLWWLWWLW
                nim_values:
                - 0
                - 0
                - 0
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/table/batch:
    post:
      operationId: postSplittingTableBatch
      tags:
      - splitting
      summary: 'Which single piles of a splitting game win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: game
        in: query
        required: false
        description: The game, as an octal code or a name, for every item that names none, or for a file.
        schema:
          type: string
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SplittingTableQuestion'
              maxItems: 100000
            example:
            - game: grundy
              count: 12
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
                outcomes: LLLWLWWLWWLW
                nim_values:
                - 0
                - 0
                - 0
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
                - 1
                - 0
                - 2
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/table.csv:
    get:
      operationId: getSplittingTableCsv
      tags:
      - splitting
      summary: 'Which single piles of a splitting game win and lose: for a spreadsheet'
      description: The same table as CSV, with a header and CRLF line ends. Errors are still JSON.
      parameters:
      - name: game
        in: query
        required: false
        description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        schema:
          type: string
        example: grundy
      - name: moves
        in: query
        required: false
        description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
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
        example: 12
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The table. It may be cached.
          content:
            text/csv:
              schema:
                type: string
              example: "pile,outcome,nim_value\r\n0,L,0\r\n1,L,0\r\n2,L,0\r\n3,W,1\r\n4,L,0\r\n5,W,2\r\n6,W,1\r\n7,L,0\r\n8,W,2\r\n9,W,1\r\n10,L,0\r\n11,W,2\r\n"
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/losing:
    get:
      operationId: getSplittingLosing
      tags:
      - splitting
      summary: How many single piles of a splitting game lose, and which
      description: Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first. `misere` needs the game tree, so it suits small piles.
      parameters:
      - name: game
        in: query
        required: false
        description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        schema:
          type: string
        example: grundy
      - name: moves
        in: query
        required: false
        description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first pile: 0 unless given.'
        schema:
          type: string
      - name: to
        in: query
        required: true
        description: The last pile. At least `from`.
        schema:
          type: string
        example: '30'
      - name: max_piles
        in: query
        required: false
        description: 'How many of the losing piles to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        example: 5
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: '0'
                to: '30'
                rule: normal
                count: '9'
                piles:
                - '0'
                - '1'
                - '2'
                - '4'
                - '7'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postSplittingLosing
      tags:
      - splitting
      summary: How many single piles of a splitting game lose, and which
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplittingLosingQuestion'
            example:
              game: grundy
              to: 30
              max_piles: 5
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: '0'
                to: '30'
                rule: normal
                count: '9'
                piles:
                - '0'
                - '1'
                - '2'
                - '4'
                - '7'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/losing/batch:
    post:
      operationId: postSplittingLosingBatch
      tags:
      - splitting
      summary: 'How many single piles of a splitting game lose, and which: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: game
        in: query
        required: false
        description: The game, as an octal code or a name, for every item that names none, or for a file.
        schema:
          type: string
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SplittingLosingQuestion'
              maxItems: 100000
            example:
            - game: grundy
              to: 30
              max_piles: 5
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesLosingAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - from: '0'
                to: '30'
                rule: normal
                count: '9'
                piles:
                - '0'
                - '1'
                - '2'
                - '4'
                - '7'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/strategy:
    get:
      operationId: getSplittingStrategy
      tags:
      - splitting
      summary: The rule for winning a splitting game
      description: Which single piles lose, as a sentence and as remainders with their exceptions. It is proved for every pile. Grundy's game and `misere` are `unsupported`.
      parameters:
      - name: game
        in: query
        required: false
        description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        schema:
          type: string
        example: dawsons_chess
      - name: moves
        in: query
        required: false
        description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: max_runs
        in: query
        required: false
        description: 'How many runs each list may have: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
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
                $ref: '#/components/schemas/StrategyAnswer'
              example:
                rule: normal
                summary: The player to move loses a single pile whose remainder on division by 34 is 4, 8, 20, 24 or 28. A pile of 0, 14 or 34 is lost too. With several piles, leave nim-values whose XOR is 0.
                outcomes:
                  preperiod: '35'
                  period: '34'
                  losing_remainders:
                  - from: '4'
                    to: '4'
                  - from: '8'
                    to: '8'
                  - from: '20'
                    to: '20'
                  - from: '24'
                    to: '24'
                  - from: '28'
                    to: '28'
                  exceptions:
                  - from: '0'
                    to: '0'
                  - from: '14'
                    to: '14'
                  - from: '34'
                    to: '34'
                  complete: true
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postSplittingStrategy
      tags:
      - splitting
      summary: The rule for winning a splitting game
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SplittingStrategyQuestion'
            example:
              game: dawsons_chess
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StrategyAnswer'
              example:
                rule: normal
                summary: The player to move loses a single pile whose remainder on division by 34 is 4, 8, 20, 24 or 28. A pile of 0, 14 or 34 is lost too. With several piles, leave nim-values whose XOR is 0.
                outcomes:
                  preperiod: '35'
                  period: '34'
                  losing_remainders:
                  - from: '4'
                    to: '4'
                  - from: '8'
                    to: '8'
                  - from: '20'
                    to: '20'
                  - from: '24'
                    to: '24'
                  - from: '28'
                    to: '28'
                  exceptions:
                  - from: '0'
                    to: '0'
                  - from: '14'
                    to: '14'
                  - from: '34'
                    to: '34'
                  complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /splitting/strategy/batch:
    post:
      operationId: postSplittingStrategyBatch
      tags:
      - splitting
      summary: 'The rule for winning a splitting game: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: game
        in: query
        required: false
        description: The game, as an octal code or a name, for every item that names none, or for a file.
        schema:
          type: string
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SplittingStrategyQuestion'
              maxItems: 100000
            example:
            - game: dawsons_chess
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StrategyAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                summary: The player to move loses a single pile whose remainder on division by 34 is 4, 8, 20, 24 or 28. A pile of 0, 14 or 34 is lost too. With several piles, leave nim-values whose XOR is 0.
                outcomes:
                  preperiod: '35'
                  period: '34'
                  losing_remainders:
                  - from: '4'
                    to: '4'
                  - from: '8'
                    to: '8'
                  - from: '20'
                    to: '20'
                  - from: '24'
                    to: '24'
                  - from: '28'
                    to: '28'
                  exceptions:
                  - from: '0'
                    to: '0'
                  - from: '14'
                    to: '14'
                  - from: '34'
                    to: '34'
                  complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /race:
    get:
      operationId: getRace
      tags:
      - race
      summary: Who wins a race to a target, and by which moves
      description: The players in turn change one pile, until the sum of the piles reaches `target` or goes past it. A move that leaves its pile unchanged is not legal. A finished game is a valid question.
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
          maxItems: 1000000
        explode: true
        example:
        - '7'
        - '31'
      - name: target
        in: query
        required: true
        description: The game ends when the sum of the piles reaches this, or goes past it.
        schema:
          type: string
        example: '77'
      - name: moves
        in: query
        required: true
        description: 'What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and /2. A bare number adds.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '+1'
        - '*2'
      - name: ceiling
        in: query
        required: false
        description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        schema:
          type: string
      - name: division
        in: query
        required: false
        description: Whether a division rounds down (the default) or up, or must be exact.
        schema:
          type: string
          enum:
          - down
          - up
          - exact
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 1
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
        example: true
      - name: max_plan_lines
        in: query
        required: false
        description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '4'
                options:
                - pile_index: 0
                  move: '*2'
                  leaves:
                  - '14'
                  winner: first
                  distance: '3'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postRace
      tags:
      - race
      summary: Who wins a race to a target, and by which moves
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RaceQuestion'
            example:
              piles:
              - 7
              - 31
              target: 77
              moves:
              - '+1'
              - '*2'
              max_options: 1
              include_distance: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionAnswer'
              example:
                rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '4'
                options:
                - pile_index: 0
                  move: '*2'
                  leaves:
                  - '14'
                  winner: first
                  distance: '3'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /race/batch:
    post:
      operationId: postRaceBatch
      tags:
      - race
      summary: 'Who wins a race to a target, and by which moves: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: target
        in: query
        required: false
        description: The target of every item that gives none.
        schema:
          type: string
      - name: ceiling
        in: query
        required: false
        description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        schema:
          type: string
      - name: division
        in: query
        required: false
        description: Whether a division rounds down (the default) or up, or must be exact.
        schema:
          type: string
          enum:
          - down
          - up
          - exact
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/RaceQuestion'
              maxItems: 100000
            example:
            - piles:
              - 7
              - 31
              target: 77
              moves:
              - '+1'
              - '*2'
              max_options: 1
              include_distance: true
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/PositionAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                winner: first
                game_over: false
                distance: '3'
                option_count: '4'
                options:
                - pile_index: 0
                  move: '*2'
                  leaves:
                  - '14'
                  winner: first
                  distance: '3'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /race/table:
    get:
      operationId: getRaceTable
      tags:
      - race
      summary: Which starts of a race win and lose
      description: The outcome of `other_piles` together with each pile from `from` upward, and how long the game lasts if asked.
      parameters:
      - name: target
        in: query
        required: true
        description: The game ends when the sum of the piles reaches this, or goes past it.
        schema:
          type: string
        example: '10'
      - name: moves
        in: query
        required: true
        description: 'What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and /2. A bare number adds.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '+1'
        - '*2'
      - name: ceiling
        in: query
        required: false
        description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        schema:
          type: string
      - name: division
        in: query
        required: false
        description: Whether a division rounds down (the default) or up, or must be exact.
        schema:
          type: string
          enum:
          - down
          - up
          - exact
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: other_piles
        in: query
        required: false
        description: The piles that each position has beside the one that varies.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 1000000
          description: For no items, send one empty string.
        explode: true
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
        example: 10
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
        example: true
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceTableAnswer'
              example:
                from: '0'
                rule: normal
                outcomes: WLWWLWWWWW
                distances:
                - '5'
                - '4'
                - '3'
                - '3'
                - '2'
                - '1'
                - '1'
                - '1'
                - '1'
                - '1'
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postRaceTable
      tags:
      - race
      summary: Which starts of a race win and lose
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RaceTableQuestion'
            example:
              target: 10
              moves:
              - '+1'
              - '*2'
              count: 10
              include_distance: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RaceTableAnswer'
              example:
                from: '0'
                rule: normal
                outcomes: WLWWLWWWWW
                distances:
                - '5'
                - '4'
                - '3'
                - '3'
                - '2'
                - '1'
                - '1'
                - '1'
                - '1'
                - '1'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /race/table/batch:
    post:
      operationId: postRaceTableBatch
      tags:
      - race
      summary: 'Which starts of a race win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: moves
        in: query
        required: false
        description: Moves that every game has, beside any of its own, such as 2,3 or 2..9.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
      - name: target
        in: query
        required: false
        description: The target of every item that gives none.
        schema:
          type: string
      - name: ceiling
        in: query
        required: false
        description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        schema:
          type: string
      - name: division
        in: query
        required: false
        description: Whether a division rounds down (the default) or up, or must be exact.
        schema:
          type: string
          enum:
          - down
          - up
          - exact
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/RaceTableQuestion'
              maxItems: 100000
            example:
            - target: 10
              moves:
              - '+1'
              - '*2'
              count: 10
              include_distance: true
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/RaceTableAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - from: '0'
                rule: normal
                outcomes: WLWWLWWWWW
                distances:
                - '5'
                - '4'
                - '3'
                - '3'
                - '2'
                - '1'
                - '1'
                - '1'
                - '1'
                - '1'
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /race/table.csv:
    get:
      operationId: getRaceTableCsv
      tags:
      - race
      summary: 'Which starts of a race win and lose: for a spreadsheet'
      description: The same table as CSV, with a header and CRLF line ends. Errors are still JSON.
      parameters:
      - name: target
        in: query
        required: true
        description: The game ends when the sum of the piles reaches this, or goes past it.
        schema:
          type: string
        example: '10'
      - name: moves
        in: query
        required: true
        description: 'What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and /2. A bare number adds.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 100000
        explode: true
        example:
        - '+1'
        - '*2'
      - name: ceiling
        in: query
        required: false
        description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        schema:
          type: string
      - name: division
        in: query
        required: false
        description: Whether a division rounds down (the default) or up, or must be exact.
        schema:
          type: string
          enum:
          - down
          - up
          - exact
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: other_piles
        in: query
        required: false
        description: The piles that each position has beside the one that varies.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 1000000
          description: For no items, send one empty string.
        explode: true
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
        example: 10
      - name: to
        in: query
        required: false
        description: The last pile, in place of `count`. At least `from`.
        schema:
          type: string
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
        example: true
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The table. It may be cached.
          content:
            text/csv:
              schema:
                type: string
              example: "pile,outcome,distance\r\n0,W,5\r\n1,L,4\r\n2,W,3\r\n3,W,3\r\n4,L,2\r\n5,W,1\r\n6,W,1\r\n7,W,1\r\n8,W,1\r\n9,W,1\r\n"
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom:
    get:
      operationId: getCustom
      tags:
      - custom
      summary: Who wins a game that you write, and by which moves
      description: A move says what a pile may become. A result with a negative number is not legal, and neither is the pile as it was. An option's `move` is its number in `moves`, from 1. Piles of any size are answered where a pattern can be proved. Other games are searched, which suits small numbers.
      parameters:
      - name: piles
        in: query
        required: true
        description: The piles, which are played side by side. With several names, each is in brackets, as in (3,5),(1,2).
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 1000000
          description: For no items, send one empty string.
        explode: true
        example:
        - '12'
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
        example:
        - n-1
        - n//2
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: max_options
        in: query
        required: false
        description: 'How many of the best options to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
        example: 1
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: max_plan_lines
        in: query
        required: false
        description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        schema:
          type: integer
          minimum: 0
          maximum: 100000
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
                $ref: '#/components/schemas/PositionAnswer'
              example:
                piles:
                - '12'
                rule: normal
                winner: first
                game_over: false
                option_count: '2'
                options:
                - pile_index: 0
                  move: '2'
                  leaves:
                  - '6'
                  winner: first
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustom
      tags:
      - custom
      summary: Who wins a game that you write, and by which moves
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomQuestion'
            example:
              piles:
              - 12
              moves:
              - n-1
              - n//2
              max_options: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionAnswer'
              example:
                piles:
                - '12'
                rule: normal
                winner: first
                game_over: false
                option_count: '2'
                options:
                - pile_index: 0
                  move: '2'
                  leaves:
                  - '6'
                  winner: first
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/batch:
    post:
      operationId: postCustomBatch
      tags:
      - custom
      summary: 'Who wins a game that you write, and by which moves: many games at once'
      description: |-
        A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.

        A body that does not start with `[` is a judge's input file, and gives the judge's output. An error in it fails the request, and the problem has its `line`.
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
        example: fibonacci_nim
      - name: layout
        in: query
        required: false
        description: What the numbers of a file's game are, in order. The words are n (a pile), k and piles, m and moves, move, min and max, and _ (skipped). With q and a last bracket, as in 'm moves q [k piles]', a game has q positions. It is 'n m moves' unless given, or 'n' if the moves are given for every game.
        schema:
          type: string
      - name: counted
        in: query
        required: false
        description: Whether the file starts with the number of games.
        schema:
          type: boolean
      - name: until
        in: query
        required: false
        description: The line that ends the file, where a game would start, such as '0 0'.
        schema:
          type: string
      - name: words
        in: query
        required: false
        description: What to print for a file's game when the first player wins and when the second does, such as Alice,Bob.
        schema:
          type: string
      - name: first
        in: query
        required: false
        description: What to print for a file's game when the first player wins, in place of `words`. It may have \n for a new line and {case}, {count}, {distance} and {pile}. For stones and multiplication it may have {move} and {moves} too, and for every game but multiplication, {leaves} and {taken}.
        schema:
          type: string
      - name: second
        in: query
        required: false
        description: The same as `first`, for when the second player wins, and so with no move.
        schema:
          type: string
      - name: join
        in: query
        required: false
        description: What separates the answers to the positions of a layout's bracket, in place of a new line.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomQuestion'
              maxItems: 100000
            example:
            - piles:
              - 12
              moves:
              - n-1
              - n//2
              max_options: 1
          text/plain:
            schema:
              type: string
            example: |
              13
              14
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/PositionAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - piles:
                - '12'
                rule: normal
                winner: first
                game_over: false
                option_count: '2'
                options:
                - pile_index: 0
                  move: '2'
                  leaves:
                  - '6'
                  winner: first
            text/plain:
              schema:
                type: string
              example: |
                2
                1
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/table:
    get:
      operationId: getCustomTable
      tags:
      - custom
      summary: Which starts of a game that you write win and lose
      description: The outcome of each start in the box from `from` to `to`, and its nim-value and distance if asked. In a spreadsheet, each name has a column.
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
        example:
        - n-1
        - n//2
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first start, such as 1 or (7,1): zeros unless given.'
        schema:
          type: string
      - name: to
        in: query
        required: true
        description: The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.
        schema:
          type: string
        example: '12'
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesTableAnswer'
              example:
                from: '0'
                to: '12'
                rule: normal
                outcomes: LWLWWWLWLWLWW
                nim_values:
                - 0
                - 1
                - 0
                - 2
                - 1
                - 2
                - 0
                - 1
                - 0
                - 2
                - 0
                - 1
                - 2
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustomTable
      tags:
      - custom
      summary: Which starts of a game that you write win and lose
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomTableQuestion'
            example:
              moves:
              - n-1
              - n//2
              to: '12'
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
                to: '12'
                rule: normal
                outcomes: LWLWWWLWLWLWW
                nim_values:
                - 0
                - 1
                - 0
                - 2
                - 1
                - 2
                - 0
                - 1
                - 0
                - 2
                - 0
                - 1
                - 2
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/table/batch:
    post:
      operationId: postCustomTableBatch
      tags:
      - custom
      summary: 'Which starts of a game that you write win and lose: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomTableQuestion'
              maxItems: 100000
            example:
            - moves:
              - n-1
              - n//2
              to: '12'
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
                to: '12'
                rule: normal
                outcomes: LWLWWWLWLWLWW
                nim_values:
                - 0
                - 1
                - 0
                - 2
                - 1
                - 2
                - 0
                - 1
                - 0
                - 2
                - 0
                - 1
                - 2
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/table.csv:
    get:
      operationId: getCustomTableCsv
      tags:
      - custom
      summary: 'Which starts of a game that you write win and lose: for a spreadsheet'
      description: The same table as CSV, with a header and CRLF line ends. Errors are still JSON.
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
        example:
        - n-1
        - n//2
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first start, such as 1 or (7,1): zeros unless given.'
        schema:
          type: string
      - name: to
        in: query
        required: true
        description: The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.
        schema:
          type: string
        example: '12'
      - name: include_nim_values
        in: query
        required: false
        description: Whether to work out Sprague-Grundy values too, which is slower.
        schema:
          type: boolean
        example: true
      - name: include_distance
        in: query
        required: false
        description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        schema:
          type: boolean
      - name: include_quickest_loss
        in: query
        required: false
        description: Whether to find how soon each start can be lost after a poor first move.
        schema:
          type: boolean
      responses:
        '200':
          description: The table. It may be cached.
          content:
            text/csv:
              schema:
                type: string
              example: "n,outcome,nim_value\r\n0,L,0\r\n1,W,1\r\n2,L,0\r\n3,W,2\r\n4,W,1\r\n5,W,2\r\n6,L,0\r\n7,W,1\r\n8,L,0\r\n9,W,2\r\n10,L,0\r\n11,W,1\r\n12,W,2\r\n"
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/losing:
    get:
      operationId: getCustomLosing
      tags:
      - custom
      summary: How many starts of a game that you write lose, and which
      description: Counts the starts in the box from `from` to `to` that the player to move loses, and lists the first.
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
        example: wythoff
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: from
        in: query
        required: false
        description: 'The first start, such as 1 or (7,1): zeros unless given.'
        schema:
          type: string
      - name: to
        in: query
        required: true
        description: The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.
        schema:
          type: string
        example: 5,5
      - name: max_piles
        in: query
        required: false
        description: 'How many of the losing piles to list: 100 unless given.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: (0,0)
                to: (5,5)
                rule: normal
                count: '5'
                piles:
                - (0,0)
                - (1,2)
                - (2,1)
                - (3,5)
                - (5,3)
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustomLosing
      tags:
      - custom
      summary: How many starts of a game that you write lose, and which
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomLosingQuestion'
            example:
              game: wythoff
              to: 5,5
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StonesLosingAnswer'
              example:
                from: (0,0)
                to: (5,5)
                rule: normal
                count: '5'
                piles:
                - (0,0)
                - (1,2)
                - (2,1)
                - (3,5)
                - (5,3)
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/losing/batch:
    post:
      operationId: postCustomLosingBatch
      tags:
      - custom
      summary: 'How many starts of a game that you write lose, and which: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomLosingQuestion'
              maxItems: 100000
            example:
            - game: wythoff
              to: 5,5
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/StonesLosingAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - from: (0,0)
                to: (5,5)
                rule: normal
                count: '5'
                piles:
                - (0,0)
                - (1,2)
                - (2,1)
                - (3,5)
                - (5,3)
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/moves:
    get:
      operationId: getCustomMoves
      tags:
      - custom
      summary: Whether a move is legal in a game that you write
      description: The legal moves on `pile` that leave the piles in `leaves`, even if it has too many moves to list. It is for checking a move that a person has typed.
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
        example: fibonacci_nim
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: pile
        in: query
        required: true
        description: The pile that a move is made on, such as 12 or (3,5).
        schema:
          type: string
        example: '20'
      - name: leaves
        in: query
        required: true
        description: The piles that the move leaves, in any order. A name with a first value may be left out, and may then have any value.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 1000000
          description: For no items, send one empty string.
        explode: true
        example:
        - '15'
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMovesAnswer'
              example:
                pile: (20,19)
                moves:
                - move: '1'
                  leaves:
                  - (15,10)
                complete: true
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustomMoves
      tags:
      - custom
      summary: Whether a move is legal in a game that you write
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomMovesQuestion'
            example:
              game: fibonacci_nim
              pile: '20'
              leaves:
              - 15
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMovesAnswer'
              example:
                pile: (20,19)
                moves:
                - move: '1'
                  leaves:
                  - (15,10)
                complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/moves/batch:
    post:
      operationId: postCustomMovesBatch
      tags:
      - custom
      summary: 'Whether a move is legal in a game that you write: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomMovesQuestion'
              maxItems: 100000
            example:
            - game: fibonacci_nim
              pile: '20'
              leaves:
              - 15
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/CustomMovesAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - pile: (20,19)
                moves:
                - move: '1'
                  leaves:
                  - (15,10)
                complete: true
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/strategy:
    get:
      operationId: getCustomStrategy
      tags:
      - custom
      summary: The rule for winning a game that you write, proved for every size
      description: 'Guesses a pattern from small piles, and proves it for all. The rules must be linear: they may add, compare and loop, and multiply or divide by constants. A start gives a number for each name that has no first value.'
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
        example:
        - n-1
        - n-3
        - n-4
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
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
                $ref: '#/components/schemas/CustomStrategyAnswer'
              example:
                rule: normal
                summary: A start loses if its remainder on division by 7 is 0 or 2.
                loses_when: n%7 in [0,2]
                automaton:
                  names:
                  - 'n'
                  places:
                  - '1'
                  - '2'
                  - '4'
                  - '8'
                  - '16'
                  - '32'
                  - '64'
                  - '128'
                  - '256'
                  - '512'
                  - '1024'
                  - '2048'
                  - '4096'
                  - '8192'
                  - '16384'
                  - '32768'
                  - '65536'
                  - '131072'
                  - '262144'
                  - '524288'
                  - '1048576'
                  - '2097152'
                  - '4194304'
                  - '8388608'
                  - '16777216'
                  - '33554432'
                  - '67108864'
                  - '134217728'
                  - '268435456'
                  - '536870912'
                  - '1073741824'
                  - '2147483648'
                  - '4294967296'
                  - '8589934592'
                  - '17179869184'
                  - '34359738368'
                  - '68719476736'
                  - '137438953472'
                  - '274877906944'
                  - '549755813888'
                  - '1099511627776'
                  - '2199023255552'
                  - '4398046511104'
                  - '8796093022208'
                  - '17592186044416'
                  - '35184372088832'
                  - '70368744177664'
                  - '140737488355328'
                  - '281474976710656'
                  - '562949953421312'
                  - '1125899906842624'
                  - '2251799813685248'
                  - '4503599627370496'
                  - '9007199254740992'
                  - '18014398509481984'
                  - '36028797018963968'
                  - '72057594037927936'
                  - '144115188075855872'
                  - '288230376151711744'
                  - '576460752303423488'
                  - '1152921504606846976'
                  - '2305843009213693952'
                  - '4611686018427387904'
                  digit_count: 2
                  states:
                  - next:
                    - 0
                    - 1
                    outcome: L
                  - next:
                    - 2
                    - 3
                    outcome: W
                  - next:
                    - 4
                    - 5
                    outcome: L
                  - next:
                    - 6
                    - 0
                    outcome: W
                  - next:
                    - 1
                    - 2
                    outcome: W
                  - next:
                    - 3
                    - 4
                    outcome: W
                  - next:
                    - 5
                    - 6
                    outcome: W
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustomStrategy
      tags:
      - custom
      summary: The rule for winning a game that you write, proved for every size
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomStrategyQuestion'
            example:
              moves:
              - n-1
              - n-3
              - n-4
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomStrategyAnswer'
              example:
                rule: normal
                summary: A start loses if its remainder on division by 7 is 0 or 2.
                loses_when: n%7 in [0,2]
                automaton:
                  names:
                  - 'n'
                  places:
                  - '1'
                  - '2'
                  - '4'
                  - '8'
                  - '16'
                  - '32'
                  - '64'
                  - '128'
                  - '256'
                  - '512'
                  - '1024'
                  - '2048'
                  - '4096'
                  - '8192'
                  - '16384'
                  - '32768'
                  - '65536'
                  - '131072'
                  - '262144'
                  - '524288'
                  - '1048576'
                  - '2097152'
                  - '4194304'
                  - '8388608'
                  - '16777216'
                  - '33554432'
                  - '67108864'
                  - '134217728'
                  - '268435456'
                  - '536870912'
                  - '1073741824'
                  - '2147483648'
                  - '4294967296'
                  - '8589934592'
                  - '17179869184'
                  - '34359738368'
                  - '68719476736'
                  - '137438953472'
                  - '274877906944'
                  - '549755813888'
                  - '1099511627776'
                  - '2199023255552'
                  - '4398046511104'
                  - '8796093022208'
                  - '17592186044416'
                  - '35184372088832'
                  - '70368744177664'
                  - '140737488355328'
                  - '281474976710656'
                  - '562949953421312'
                  - '1125899906842624'
                  - '2251799813685248'
                  - '4503599627370496'
                  - '9007199254740992'
                  - '18014398509481984'
                  - '36028797018963968'
                  - '72057594037927936'
                  - '144115188075855872'
                  - '288230376151711744'
                  - '576460752303423488'
                  - '1152921504606846976'
                  - '2305843009213693952'
                  - '4611686018427387904'
                  digit_count: 2
                  states:
                  - next:
                    - 0
                    - 1
                    outcome: L
                  - next:
                    - 2
                    - 3
                    outcome: W
                  - next:
                    - 4
                    - 5
                    outcome: L
                  - next:
                    - 6
                    - 0
                    outcome: W
                  - next:
                    - 1
                    - 2
                    outcome: W
                  - next:
                    - 3
                    - 4
                    outcome: W
                  - next:
                    - 5
                    - 6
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/strategy/batch:
    post:
      operationId: postCustomStrategyBatch
      tags:
      - custom
      summary: 'The rule for winning a game that you write, proved for every size: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomStrategyQuestion'
              maxItems: 100000
            example:
            - moves:
              - n-1
              - n-3
              - n-4
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/CustomStrategyAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                summary: A start loses if its remainder on division by 7 is 0 or 2.
                loses_when: n%7 in [0,2]
                automaton:
                  names:
                  - 'n'
                  places:
                  - '1'
                  - '2'
                  - '4'
                  - '8'
                  - '16'
                  - '32'
                  - '64'
                  - '128'
                  - '256'
                  - '512'
                  - '1024'
                  - '2048'
                  - '4096'
                  - '8192'
                  - '16384'
                  - '32768'
                  - '65536'
                  - '131072'
                  - '262144'
                  - '524288'
                  - '1048576'
                  - '2097152'
                  - '4194304'
                  - '8388608'
                  - '16777216'
                  - '33554432'
                  - '67108864'
                  - '134217728'
                  - '268435456'
                  - '536870912'
                  - '1073741824'
                  - '2147483648'
                  - '4294967296'
                  - '8589934592'
                  - '17179869184'
                  - '34359738368'
                  - '68719476736'
                  - '137438953472'
                  - '274877906944'
                  - '549755813888'
                  - '1099511627776'
                  - '2199023255552'
                  - '4398046511104'
                  - '8796093022208'
                  - '17592186044416'
                  - '35184372088832'
                  - '70368744177664'
                  - '140737488355328'
                  - '281474976710656'
                  - '562949953421312'
                  - '1125899906842624'
                  - '2251799813685248'
                  - '4503599627370496'
                  - '9007199254740992'
                  - '18014398509481984'
                  - '36028797018963968'
                  - '72057594037927936'
                  - '144115188075855872'
                  - '288230376151711744'
                  - '576460752303423488'
                  - '1152921504606846976'
                  - '2305843009213693952'
                  - '4611686018427387904'
                  digit_count: 2
                  states:
                  - next:
                    - 0
                    - 1
                    outcome: L
                  - next:
                    - 2
                    - 3
                    outcome: W
                  - next:
                    - 4
                    - 5
                    outcome: L
                  - next:
                    - 6
                    - 0
                    outcome: W
                  - next:
                    - 1
                    - 2
                    outcome: W
                  - next:
                    - 3
                    - 4
                    outcome: W
                  - next:
                    - 5
                    - 6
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/check:
    get:
      operationId: getCustomCheck
      tags:
      - custom
      summary: Prove your formula for the losing starts, or find a start where it is wrong
      description: With `to`, it is about the box from `from` to `to`, and the counterexample is the first. Without it, it is about every size, so it holds only by a proof.
      parameters:
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
        example:
        - n-1
        - n-3
        - n-4
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      - name: rule
        in: query
        required: false
        description: Who makes the last move wins (normal, the default) or loses (misere).
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: loses_when
        in: query
        required: true
        description: 'Your formula: a condition that should hold on exactly the losing starts, such as ''n%7 in [0, 2]''.'
        schema:
          type: string
        example: n%7==0
      - name: from
        in: query
        required: false
        description: 'The first start, such as 1 or (7,1): zeros unless given.'
        schema:
          type: string
      - name: to
        in: query
        required: false
        description: The last start of a box, such as 1000 or (30,30). Unless it is given, every size is checked.
        schema:
          type: string
      responses:
        '200':
          description: The answer. It may be cached.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomCheckAnswer'
              example:
                rule: normal
                holds: false
                counterexample:
                  pile: '2'
                  outcome: L
        '400':
          $ref: '#/components/responses/BadInput'
        '422':
          $ref: '#/components/responses/NoAnswer'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
    post:
      operationId: postCustomCheck
      tags:
      - custom
      summary: Prove your formula for the losing starts, or find a start where it is wrong
      description: The same as GET, with the fields in a JSON object. A query is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomCheckQuestion'
            example:
              moves:
              - n-1
              - n-3
              - n-4
              loses_when: n%7==0
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomCheckAnswer'
              example:
                rule: normal
                holds: false
                counterexample:
                  pile: '2'
                  outcome: L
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
  /custom/check/batch:
    post:
      operationId: postCustomCheckBatch
      tags:
      - custom
      summary: 'Prove your formula for the losing starts, or find a start where it is wrong: many games at once'
      description: 'A JSON array of questions gives an array of answers, in the same order. An item with no answer becomes `{"error": …}`, and the status stays 200. An item may leave out what the query gives.'
      parameters:
      - name: rule
        in: query
        required: false
        description: 'The rule for every game that names none: normal, misere or, for stones, last_stone_loses.'
        schema:
          type: string
          enum:
          - normal
          - misere
      - name: names
        in: query
        required: false
        description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: moves
        in: query
        required: false
        description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 4096
        explode: true
      - name: ends_when
        in: query
        required: false
        description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        schema:
          type: string
      - name: game
        in: query
        required: false
        description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/CustomCheckQuestion'
              maxItems: 100000
            example:
            - moves:
              - n-1
              - n-3
              - n-4
              loses_when: n%7==0
      responses:
        '200':
          description: The answers, in the form of the body.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/CustomCheckAnswer'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - rule: normal
                holds: false
                counterexample:
                  pile: '2'
                  outcome: L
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
        '414':
          description: The address or the headers are too long. There is no body.
        '431':
          description: The address or the headers are too long. There is no body.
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
          example:
            title: Request Timeout
            status: 408
            detail: the body came too slowly; send it within 25 s
            code: body_timeout
    TooLarge:
      description: '`too_large`: the body has too many bytes, or a batch too many items.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Payload Too Large
            status: 413
            detail: the body is too large; the limit is 16 MiB, so send it in parts
            code: too_large
    UnsupportedEncoding:
      description: '`unsupported_encoding`: the body is compressed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            detail: the body is compressed; send it as it is
            code: unsupported_encoding
    NoAnswer:
      description: '`too_hard` for a search that hit a limit, or `unsupported` for a game with no method.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Entity
            status: 422
            detail: there is no method to prove a period for the outcomes of these endless moves; a table lists them
            code: unsupported
    Internal:
      description: '`internal`: a bug.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Internal Server Error
            status: 500
            detail: the service hit a bug; please report the request and its x-request-id
            code: internal
    Overloaded:
      description: '`overloaded`: there is no room now.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            detail: no worker came free in time; try again in a few seconds
            code: overloaded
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
          description: The game ends when the product reaches this. At least 2.
        p:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The product so far. At least 1, and 1 unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who reaches `n` wins (normal, the default) or loses (misere).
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
      description: A whole number of any size, from 0 up. In JSON it is a string of digits, so that JavaScript cannot round it.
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
          description: The game ends when the product reaches this. At least 2.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who reaches `n` wins (normal, the default) or loses (misere).
        from:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'The first product: 1 unless given.'
        max_bands:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
          description: 'How many bands to list: all unless given.'
        to:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'The last product: `n` − 1 unless given, and never more. With it, `max_bands` keeps the last bands, not the first.'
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
          description: Ascending, and cut to lie between `from` and `to`. More remain exactly when they do not reach both.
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
          description: The first `p` of the run.
        to:
          $ref: '#/components/schemas/Decimal'
          description: The last `p` of the run.
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: What each is worth to the player about to move.
      additionalProperties: true
    Outcome:
      type: string
      description: 'What a position is worth to the player about to move: `W` for a win, and `L` for a loss.'
      enum:
      - W
      - L
    MultiplicationAnalysisQuestion:
      type: object
      required:
      - 'n'
      properties:
        'n':
          $ref: '#/components/schemas/Size'
          description: The game ends when the product reaches this. At least 2.
        p:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The product so far. At least 1, and 1 unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: 'The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who reaches `n` wins (normal, the default) or loses (misere).
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        max_line:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many moves of best play to list: 20 unless given.'
      additionalProperties: false
    MultiplicationAnalysisAnswer:
      type: object
      description: The best play from a position of the multiplication game.
      required:
      - 'n'
      - p
      - rule
      - winner
      - game_over
      - distance
      - option_count
      - options
      - line
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        p:
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
        game_over:
          type: boolean
          description: Whether no move is legal.
        distance:
          $ref: '#/components/schemas/Decimal'
          description: The number of moves, by both players, until none is legal, when the winner hurries and the loser delays.
        option_count:
          $ref: '#/components/schemas/Decimal'
          description: The number of legal moves.
        options:
          type: array
          items:
            $ref: '#/components/schemas/RankedMove'
          description: 'The best legal moves: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.'
        line:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: 'The start of best play: the first option, then the first option of the position that it leaves, and so on.'
      additionalProperties: true
    RankedMove:
      type: object
      description: A legal move. Its winner and distance count from the position that was asked about, with this move included.
      required:
      - move
      - position
      - winner
      - distance
      properties:
        move:
          $ref: '#/components/schemas/Decimal'
          description: The number of stones to take, or the multiplier.
        position:
          $ref: '#/components/schemas/Decimal'
          description: The pile or the product that it leaves.
        winner:
          $ref: '#/components/schemas/Winner'
        distance:
          $ref: '#/components/schemas/Decimal'
      additionalProperties: true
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
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
            - last_stone_loses
          - type: 'null'
          description: 'How the game ends: normal, misere, or last_stone_loses unless given.'
        max_winning_moves:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
          description: 'How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.'
        include_winning_move_count:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to count all winning moves, listed or not.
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
            $ref: '#/components/schemas/ExactInteger'
          description: Every number of stones whose taking keeps the win, ascending, or the first `max_winning_moves` of them.
        best_move:
          oneOf:
          - $ref: '#/components/schemas/ExactInteger'
            description: A winning move if there is one, else a legal move. Null once the game is over.
          - type: 'null'
        winning_move_count:
          $ref: '#/components/schemas/Decimal'
          description: The number of all winning moves. Present if asked for.
      additionalProperties: true
    ExactInteger:
      oneOf:
      - type: integer
        format: int64
        minimum: 0
      - type: string
        pattern: ^[0-9]+$
      description: 'A whole number: an integer up to 2^53 − 1, and above that a string of digits, so that JavaScript cannot round it.'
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
          maxItems: 1000000
          description: The stones in each pile.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        max_winning_moves:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
          description: 'How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.'
        include_winning_move_count:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to count all winning moves, listed or not.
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
          description: Every move that keeps the win, by pile and then by take, or the first `max_winning_moves` of them.
        best_move:
          oneOf:
          - $ref: '#/components/schemas/PileMove'
            description: A winning move if there is one, else a legal move. Null once the game is over.
          - type: 'null'
        nim_values:
          type: array
          items:
            $ref: '#/components/schemas/ExactInteger'
          description: The Sprague-Grundy value of each pile, whatever the rule.
        nim_sum:
          $ref: '#/components/schemas/ExactInteger'
          description: The XOR of the nim-values.
        winning_move_count:
          $ref: '#/components/schemas/Decimal'
          description: The number of all winning moves. Present if asked for.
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
          $ref: '#/components/schemas/ExactInteger'
          description: How many stones.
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
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
        to:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The last pile, in place of `count`. At least `from`.
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        include_quickest_loss:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how soon each start can be lost after a poor first move.
      additionalProperties: false
    StonesTableAnswer:
      type: object
      description: What some starts are worth, from `from` on.
      required:
      - from
      - rule
      - outcomes
      properties:
        from:
          $ref: '#/components/schemas/Pile'
        to:
          $ref: '#/components/schemas/Pile'
          description: The last start. Present for a game of your own.
        rule:
          $ref: '#/components/schemas/Rule'
        outcomes:
          type: string
          description: 'A letter a start: `W` if the player about to move wins, and `L` if that player loses.'
          pattern: ^[WL]*$
        nim_values:
          type: array
          items:
            $ref: '#/components/schemas/ExactInteger'
          description: The Sprague-Grundy value of each, as if the last move won. Present if asked for.
        distances:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: The number of moves that each lasts, when the winner hurries and the loser delays. Present if asked for.
        quickest_losses:
          type: array
          items:
            type:
            - string
            - 'null'
          description: For each, the least distance among its options that lose, or null if none does. Present if asked for.
      additionalProperties: true
    Pile:
      type: string
      description: 'A pile: its number in decimal digits, or in a game of your own with several names, its numbers, such as `(3,5)`.'
    StonesPeriodQuestion:
      type: object
      required:
      - moves
      - rule
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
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
          $ref: '#/components/schemas/ExactInteger'
          description: The first pile of the repeating part.
        period:
          $ref: '#/components/schemas/ExactInteger'
          description: The length of what repeats.
      additionalProperties: true
    StonesMovesQuestion:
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
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        max_ranges:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many ranges to list: 100 unless given.'
      additionalProperties: false
    StonesMovesAnswer:
      type: object
      description: The legal moves for a pile.
      required:
      - 'n'
      - ranges
      - complete
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        ranges:
          type: array
          items:
            $ref: '#/components/schemas/MoveRange'
          description: The longest runs of consecutive moves, ascending.
        complete:
          type: boolean
          description: Whether `ranges` has every legal move, and was not cut short by `max_ranges`.
      additionalProperties: true
    MoveRange:
      type: object
      description: The moves from `from` to `to`, both included.
      required:
      - from
      - to
      properties:
        from:
          $ref: '#/components/schemas/Decimal'
        to:
          $ref: '#/components/schemas/Decimal'
      additionalProperties: true
    StonesLosingQuestion:
      type: object
      required:
      - moves
      - rule
      - to
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        from:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'The first pile: 0 unless given.'
        to:
          $ref: '#/components/schemas/Size'
          description: The last pile. At least `from`.
        max_piles:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: 'null'
          description: 'How many of the losing piles to list: 100 unless given.'
      additionalProperties: false
    StonesLosingAnswer:
      type: object
      description: The piles from `from` to `to`, both included, that the player to move loses.
      required:
      - from
      - to
      - rule
      - count
      - piles
      properties:
        from:
          $ref: '#/components/schemas/Pile'
        to:
          $ref: '#/components/schemas/Pile'
        rule:
          $ref: '#/components/schemas/Rule'
        count:
          $ref: '#/components/schemas/Decimal'
          description: How many there are.
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
          description: The first of them, in order.
      additionalProperties: true
    StonesAnalysisQuestion:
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
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
            - last_stone_loses
          - type: 'null'
          description: 'How the game ends: normal, misere, or last_stone_loses unless given.'
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        max_line:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many moves of best play to list: 20 unless given.'
      additionalProperties: false
    StonesAnalysisAnswer:
      type: object
      description: The best play for a pile of stones.
      required:
      - 'n'
      - rule
      - winner
      - game_over
      - distance
      - option_count
      - options
      - line
      properties:
        'n':
          $ref: '#/components/schemas/Decimal'
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
        game_over:
          type: boolean
          description: Whether no move is legal.
        distance:
          $ref: '#/components/schemas/Decimal'
          description: The number of moves, by both players, until none is legal, when the winner hurries and the loser delays.
        option_count:
          $ref: '#/components/schemas/Decimal'
          description: The number of legal moves.
        options:
          type: array
          items:
            $ref: '#/components/schemas/RankedMove'
          description: 'The best legal moves: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.'
        line:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: 'The start of best play: the first option, then the first option of the position that it leaves, and so on.'
      additionalProperties: true
    StonesPilesAnalysisQuestion:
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
          maxItems: 1000000
          description: The stones in each pile.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        max_plan_lines:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    PositionAnswer:
      type: object
      description: Who wins some piles, and their best options.
      required:
      - rule
      - winner
      - game_over
      - option_count
      - options
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
          description: The piles as they were read. Present for a game of your own.
        rule:
          $ref: '#/components/schemas/Rule'
        winner:
          $ref: '#/components/schemas/Winner'
          description: The winner, if both play perfectly.
        game_over:
          type: boolean
          description: Whether no move is legal.
        distance:
          $ref: '#/components/schemas/Decimal'
          description: The number of moves to the end, when the winner hurries and the loser delays. Present if asked for.
        option_count:
          $ref: '#/components/schemas/Decimal'
          description: The number of legal moves.
        options:
          type: array
          items:
            $ref: '#/components/schemas/PileOption'
          description: |-
            The best legal moves. Wins come first. With distances, wins go by rising distance and losses by falling
            distance. Ties go by pile, and then by move.
        nim_values:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: Each pile's Sprague-Grundy value, as if the last move won. Present if asked for.
        nim_sum:
          $ref: '#/components/schemas/Decimal'
          description: The XOR of the nim-values.
        plan:
          $ref: '#/components/schemas/Plan'
          description: How to win, whatever the loser plays. Present if asked for.
      additionalProperties: true
    PileOption:
      type: object
      description: A legal move on one pile. Its winner and distance count from the position that was asked about.
      required:
      - pile_index
      - move
      - leaves
      - winner
      properties:
        pile_index:
          type: integer
          description: Which pile, counting from 0.
          minimum: 0
        move:
          type: string
          description: |-
            The number of stones to take; in a race, a move such as `+3`, `*2`, `-3` or `/2`; and in a game of your own,
            the number of the move in its list, from 1.
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
          description: What the pile becomes. To play the move, put these in its place.
        winner:
          $ref: '#/components/schemas/Winner'
          description: The winner, if both play perfectly after it.
        distance:
          $ref: '#/components/schemas/Decimal'
          description: The number of moves until the game ends, this one included. Present if asked for.
      additionalProperties: true
    Plan:
      type: object
      description: |-
        The winner's strategy, written out as every game that can then be played. The winner always takes the first
        option, and the loser tries each option in turn.
      required:
      - lines
      - complete
      properties:
        lines:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlanMove'
          description: Each runs to the end of its game. A finished game has none.
        complete:
          type: boolean
          description: Whether no line was left out.
      additionalProperties: true
    PlanMove:
      type: object
      description: One move in a line of a plan.
      required:
      - move
      - piles
      properties:
        move:
          type: string
          description: The move, as an option names it.
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
          description: All the piles after it.
      additionalProperties: true
    StonesStrategyQuestion:
      type: object
      required:
      - moves
      - rule
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveItem'
          minItems: 1
          maxItems: 100000
          description: 'How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.'
        rule:
          type: string
          enum:
          - normal
          - misere
          - last_stone_loses
          description: 'How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.'
        max_runs:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many runs each list may have: 100 unless given.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    StrategyAnswer:
      type: object
      description: The rule for winning a game.
      required:
      - rule
      - summary
      - outcomes
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        summary:
          type: string
          description: One to three plain sentences. They are always true, but their wording may change.
        outcomes:
          $ref: '#/components/schemas/OutcomePattern'
          description: Which piles the player to move loses.
        nim_values:
          $ref: '#/components/schemas/NimPattern'
          description: How the nim-values go on. Present if asked for.
      additionalProperties: true
    OutcomePattern:
      type: object
      description: |-
        The player to move loses a pile exactly when its remainder on division by `period` is in `losing_remainders`,
        except that the piles in `exceptions` go the other way.
      required:
      - preperiod
      - period
      - losing_remainders
      - exceptions
      - complete
      properties:
        preperiod:
          $ref: '#/components/schemas/Decimal'
          description: The least pile from which there is no exception.
        period:
          $ref: '#/components/schemas/Decimal'
          description: The least period.
        losing_remainders:
          type: array
          items:
            $ref: '#/components/schemas/NumberRun'
          description: Longest runs, ascending.
        exceptions:
          type: array
          items:
            $ref: '#/components/schemas/NumberRun'
          description: Longest runs, ascending.
        complete:
          type: boolean
          description: Whether neither list was cut short by `max_runs`.
      additionalProperties: true
    NimPattern:
      type: object
      description: From `preperiod` on, a pile one `period` higher has a value that is `saltus` higher.
      required:
      - preperiod
      - period
      - saltus
      properties:
        preperiod:
          $ref: '#/components/schemas/Decimal'
          description: The least pile from which this holds.
        period:
          $ref: '#/components/schemas/Decimal'
          description: The least period.
        saltus:
          $ref: '#/components/schemas/Decimal'
          description: 0 if the values simply repeat, as outcomes always do.
      additionalProperties: true
    NumberRun:
      type: object
      description: The numbers from `from` to `to`, both included.
      required:
      - from
      - to
      properties:
        from:
          $ref: '#/components/schemas/Decimal'
        to:
          $ref: '#/components/schemas/Decimal'
      additionalProperties: true
    SplittingQuestion:
      type: object
      required:
      - piles
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Size'
          minItems: 0
          maxItems: 1000000
          description: The stones in each pile. There may be none.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        max_plan_lines:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    SplittingTableQuestion:
      type: object
      required: []
      properties:
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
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
        to:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The last pile, in place of `count`. At least `from`.
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        include_quickest_loss:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how soon each start can be lost after a poor first move.
      additionalProperties: false
    SplittingLosingQuestion:
      type: object
      required:
      - to
      properties:
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        from:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'The first pile: 0 unless given.'
        to:
          $ref: '#/components/schemas/Size'
          description: The last pile. At least `from`.
        max_piles:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: 'null'
          description: 'How many of the losing piles to list: 100 unless given.'
      additionalProperties: false
    SplittingStrategyQuestion:
      type: object
      required: []
      properties:
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. Give either this or `moves`.'
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/MoveItem'
            minItems: 1
            maxItems: 100000
          - type: 'null'
          description: How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        max_runs:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many runs each list may have: 100 unless given.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    RaceQuestion:
      type: object
      required:
      - piles
      - target
      - moves
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/Size'
          minItems: 1
          maxItems: 1000000
          description: The stones in each pile.
        target:
          $ref: '#/components/schemas/Size'
          description: The game ends when the sum of the piles reaches this, or goes past it.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RaceMoveItem'
          minItems: 1
          maxItems: 100000
          description: 'What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and /2. A bare number adds.'
        ceiling:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        division:
          anyOf:
          - type: string
            enum:
            - down
            - up
            - exact
          - type: 'null'
          description: Whether a division rounds down (the default) or up, or must be exact.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        max_plan_lines:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
      additionalProperties: false
    RaceTableQuestion:
      type: object
      required:
      - target
      - moves
      properties:
        target:
          $ref: '#/components/schemas/Size'
          description: The game ends when the sum of the piles reaches this, or goes past it.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RaceMoveItem'
          minItems: 1
          maxItems: 100000
          description: 'What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and /2. A bare number adds.'
        ceiling:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: 'For a race that goes up: a move that takes the sum above this loses. At least `target`.'
        division:
          anyOf:
          - type: string
            enum:
            - down
            - up
            - exact
          - type: 'null'
          description: Whether a division rounds down (the default) or up, or must be exact.
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        other_piles:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Size'
            minItems: 0
            maxItems: 1000000
          - type: 'null'
          description: The piles that each position has beside the one that varies.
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
        to:
          anyOf:
          - $ref: '#/components/schemas/Size'
          - type: 'null'
          description: The last pile, in place of `count`. At least `from`.
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        include_quickest_loss:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how soon each start can be lost after a poor first move.
      additionalProperties: false
    RaceTableAnswer:
      type: object
      description: What some starts are worth, from `from` on.
      required:
      - from
      - rule
      - outcomes
      properties:
        from:
          $ref: '#/components/schemas/Pile'
        to:
          $ref: '#/components/schemas/Pile'
          description: The last start. Present for a game of your own.
        rule:
          $ref: '#/components/schemas/Rule'
        outcomes:
          type: string
          description: 'A letter a start: `W` if the player about to move wins, and `L` if that player loses.'
          pattern: ^[WL]*$
        nim_values:
          type: array
          items:
            $ref: '#/components/schemas/ExactInteger'
          description: The Sprague-Grundy value of each, as if the last move won. Present if asked for.
        distances:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: The number of moves that each lasts, when the winner hurries and the loser delays. Present if asked for.
        quickest_losses:
          type: array
          items:
            type:
            - string
            - 'null'
          description: For each, the least distance among its options that lose, or null if none does. Present if asked for.
      additionalProperties: true
    CustomQuestion:
      type: object
      required:
      - piles
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/CustomPile'
          minItems: 0
          maxItems: 1000000
          description: The piles, which are played side by side. With several names, each is in brackets, as in (3,5),(1,2).
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        max_options:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many of the best options to list: 100 unless given.'
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        max_plan_lines:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100000
          - type: 'null'
          description: 'How many lines of the winner''s plan to give: none unless given. A plan turns `include_distance` on.'
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    CustomTableQuestion:
      type: object
      required:
      - to
      properties:
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        from:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The first start, such as 1 or (7,1): zeros unless given.'
        to:
          type: string
          description: The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
        include_distance:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how many moves the game lasts. That is within reach only for smaller games.
        include_quickest_loss:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to find how soon each start can be lost after a poor first move.
      additionalProperties: false
    CustomLosingQuestion:
      type: object
      required:
      - to
      properties:
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        from:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The first start, such as 1 or (7,1): zeros unless given.'
        to:
          type: string
          description: The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.
        max_piles:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000
          - type: 'null'
          description: 'How many of the losing piles to list: 100 unless given.'
      additionalProperties: false
    CustomMovesQuestion:
      type: object
      required:
      - pile
      - leaves
      properties:
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        pile:
          type: string
          description: The pile that a move is made on, such as 12 or (3,5).
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/CustomPile'
          minItems: 0
          maxItems: 1000000
          description: The piles that the move leaves, in any order. A name with a first value may be left out, and may then have any value.
      additionalProperties: false
    CustomMovesAnswer:
      type: object
      description: The legal moves on a pile that leave the given piles.
      required:
      - pile
      - moves
      - complete
      properties:
        pile:
          $ref: '#/components/schemas/Pile'
          description: The pile as it was read.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/FittingMove'
          description: All of them, or else some 100. If there are none, no legal move leaves those piles.
        complete:
          type: boolean
          description: Whether none was left out.
      additionalProperties: true
    FittingMove:
      type: object
      description: A legal move of a game that you write.
      required:
      - move
      - leaves
      properties:
        move:
          type: string
          description: The number of the move in its list, from 1.
        leaves:
          type: array
          items:
            $ref: '#/components/schemas/Pile'
          description: What the pile becomes, with every number, and with the least pile first.
      additionalProperties: true
    CustomStrategyQuestion:
      type: object
      required: []
      properties:
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        include_nim_values:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether to work out Sprague-Grundy values too, which is slower.
      additionalProperties: false
    CustomStrategyAnswer:
      type: object
      description: The rule for winning a game that you write.
      required:
      - rule
      - summary
      - loses_when
      - automaton
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        summary:
          type: string
          description: The rule in one to three sentences. It is always true, but its wording may change.
        loses_when:
          type:
          - string
          - 'null'
          description: |-
            A condition that holds on exactly the losing starts, or null if no short one was found. It has at most 200
            characters, and means the same in the rules and in Python.
        automaton:
          $ref: '#/components/schemas/StartAutomaton'
          description: The rule as a machine that reads a start's digits.
      additionalProperties: true
    StartAutomaton:
      type: object
      description: |-
        Gives the outcome of any start. Write each of its numbers greedily, from the highest place down, and begin in the
        first state. At each place, read the digits of all the names as one number in base `digit_count`, the first name
        highest, and go to the state at that index of `next`. The last state has the start's outcome.
      required:
      - names
      - places
      - digit_count
      - states
      properties:
        names:
          type: array
          items:
            type: string
          description: The names that have no first value.
        places:
          type: array
          items:
            $ref: '#/components/schemas/Decimal'
          description: 'The place values below 2^63, rising: 1, 2, 4 and so on, or others such as 1, 2, 3, 5.'
        digit_count:
          type: integer
          format: int32
          description: How many different digits there are.
          minimum: 0
        states:
          type: array
          items:
            $ref: '#/components/schemas/AutomatonState'
          description: The states. The first is where reading begins.
      additionalProperties: true
    AutomatonState:
      type: object
      description: One state of an automaton.
      required:
      - next
      - outcome
      properties:
        next:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: For the digits of the next place, the index of the state that they lead to.
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: The outcome of a start whose digits end here.
        nim_value:
          type: integer
          format: int32
          description: Its nim-value, as if the last move won. Present if asked for.
          minimum: 0
      additionalProperties: true
    CustomCheckQuestion:
      type: object
      required:
      - loses_when
      properties:
        names:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is 'n' unless given.
        moves:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RulesItem'
            minItems: 1
            maxItems: 4096
          - type: 'null'
          description: What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.
        ends_when:
          anyOf:
          - type: string
          - type: 'null'
          description: A condition, such as 'a+b >= 45'. A pile that meets it has no moves.
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: 'In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.'
        rule:
          anyOf:
          - type: string
            enum:
            - normal
            - misere
          - type: 'null'
          description: Who makes the last move wins (normal, the default) or loses (misere).
        loses_when:
          type: string
          description: 'Your formula: a condition that should hold on exactly the losing starts, such as ''n%7 in [0, 2]''.'
        from:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The first start, such as 1 or (7,1): zeros unless given.'
        to:
          anyOf:
          - type: string
          - type: 'null'
          description: The last start of a box, such as 1000 or (30,30). Unless it is given, every size is checked.
      additionalProperties: false
    CustomCheckAnswer:
      type: object
      description: Whether your formula is right.
      required:
      - rule
      - holds
      - counterexample
      properties:
        rule:
          $ref: '#/components/schemas/Rule'
        holds:
          type: boolean
          description: 'Whether it does: in the box that was given, or else by a proof for every size.'
        counterexample:
          oneOf:
          - $ref: '#/components/schemas/Counterexample'
            description: A start where it is wrong, or null if it holds.
          - type: 'null'
      additionalProperties: true
    Counterexample:
      type: object
      description: A start on which a formula is wrong.
      required:
      - pile
      - outcome
      properties:
        pile:
          $ref: '#/components/schemas/Pile'
          description: The start, with every name.
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: Its true outcome.
      additionalProperties: true
    Size:
      description: A whole number of up to 10000 digits. Above 2^53, send a string. A string may also be written like `1e18`, `10^18` or `1_000_000`.
      oneOf:
      - type: integer
        format: int64
        minimum: 0
      - type: string
    MoveItem:
      description: 'A move, or a string that stands for many: a range such as `1..1000`, an open range such as `1..`, or a family: `squares`, `cubes`, `triangular`, `fibonacci`, `factorials`, `primes`, `prime_powers` or `powers_of_K`. Multiplication and splitting take only numbers and closed ranges. Above 2^53, send a string.'
      oneOf:
      - type: integer
        format: int64
        minimum: 1
      - type: string
    RaceMoveItem:
      description: 'A move of a race, or a range of them: `+3`, `*2`, `-1..5` or `/2`. A bare number adds, and a negative one subtracts.'
      oneOf:
      - type: integer
        format: int64
      - type: string
    CustomPile:
      description: 'A pile of your own game: a number, or its numbers, as `(3,5)` or as a list.'
      oneOf:
      - type: integer
        format: int64
        minimum: 0
      - type: string
      - type: array
        items:
          type: integer
          format: int64
          minimum: 0
    RulesItem:
      description: One or more moves, or names.
      type: string
