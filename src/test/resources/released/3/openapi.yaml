openapi: 3.1.0
info:
  title: Hakem
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    A server-authoritative backend for multiplayer games.

    - A body is a JSON object, whatever its `Content-Type`. An empty body is `{}`, and `null` is the same as absent.
    - Nothing is coerced, and an unknown field is a 400. Words from a fixed set may have any case.
    - Later releases add fields, message types, error codes and event kinds. Ignore those that you don't know.
servers: [{url: "http://localhost:8080"}]
security: [{token: []}]
tags: [{name: Players}, {name: Games}, {name: Socket}, {name: Matchmaking}, {name: Tournaments}, {name: Levels}, {name: Trips}, {name: Admin}]

paths:
  /api/auth/guest:
    post:
      operationId: guest
      tags: [Players]
      summary: Become an anonymous player
      security: []
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {name: {$ref: "#/components/schemas/Name"}}}
            example: {name: Ada}
      responses:
        "201": {$ref: "#/components/responses/SignIn"}
        "409": {$ref: "#/components/responses/Refusal", description: "`name_taken`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/register:
    post:
      operationId: register
      tags: [Players]
      summary: Register. An anonymous caller becomes the account, and keeps their games
      description: |
        A name needs a visible character and no control characters, and is trimmed and normalised to NFC. `İ`, `I`, `ı` and `i`
        are one letter. `Deleted player`, `Silinmiş oyuncu` and the bots' names are reserved, with any number or punctuation
        around them.
      security: [{}, {token: []}]
      requestBody: {$ref: "#/components/requestBodies/Credentials"}
      responses:
        "201": {$ref: "#/components/responses/SignIn"}
        "409": {$ref: "#/components/responses/Refusal", description: "`name_taken`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/login:
    post:
      operationId: login
      tags: [Players]
      summary: Sign in
      security: []
      requestBody: {$ref: "#/components/requestBodies/Credentials"}
      responses:
        "200": {$ref: "#/components/responses/SignIn"}
        "401": {$ref: "#/components/responses/Refusal", description: "`invalid_credentials`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/refresh:
    post:
      operationId: refresh
      tags: [Players]
      summary: Get a token for another 30 days
      responses:
        "200": {$ref: "#/components/responses/SignIn"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/logout:
    post:
      operationId: logout
      tags: [Players]
      summary: End this token, or all of the player's
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {everywhere: {type: boolean, default: false}}}
            example: {everywhere: false}
      responses:
        "204": {description: Signed out}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/password:
    post:
      operationId: changePassword
      tags: [Players]
      summary: Change the password, and end the player's other tokens
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current, password]
              properties: {current: {type: string}, password: {$ref: "#/components/schemas/Password"}}
            example: {current: seven tall tubes, password: eight tall tubes}
      responses:
        "204": {description: Changed}
        "401": {$ref: "#/components/responses/Refusal", description: "`invalid_credentials`, `unauthenticated`"}
        "409": {$ref: "#/components/responses/Refusal", description: "`password_configured`, for `admin` while `hakem.admin.password` is set"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/reset:
    post:
      operationId: resetPassword
      tags: [Players]
      summary: Set a password with an admin's one-time link, sign in, and end the player's other tokens
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [token, password], properties: {token: {type: string}, password: {$ref: "#/components/schemas/Password"}}}
            example: {token: the secret of the link, password: nine tall tubes}
      responses:
        "200": {$ref: "#/components/responses/SignIn"}
        "404": {$ref: "#/components/responses/Refusal", description: "`not_found`: the link is used, replaced or expired"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/auth/reset/check:
    post:
      operationId: checkPasswordLink
      tags: [Players]
      summary: Whose a password link is. It is not used up
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [token], properties: {token: {type: string}}}
            example: {token: the secret of the link}
      responses:
        "200":
          description: The player
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
        "404": {$ref: "#/components/responses/Refusal", description: "`not_found`: the link is used, replaced or expired"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me:
    get:
      operationId: me
      tags: [Players]
      summary: The caller
      responses:
        "200":
          description: The player
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: deleteAccount
      tags: [Players]
      summary: Erase the caller's account, and forfeit their games
      description: |
        Reports on the player's play in a game stay, and those games can still be annulled. Other reports on them go, as do the
        notes of all reports by or on them, their old names in the audit log, their password link and their chat messages, even
        those in a report.
      responses:
        "204": {description: Erased}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/rename:
    post:
      operationId: renameMe
      tags: [Players]
      summary: Change the caller's name
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [name], properties: {name: {$ref: "#/components/schemas/Name"}}}
            example: {name: Ada L.}
      responses:
        "200":
          description: The player
          content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
        "409": {$ref: "#/components/responses/Refusal", description: "`name_taken`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/friends:
    get:
      operationId: friends
      tags: [Players]
      summary: Those whom you have added as friends, newest first
      parameters:
        - {name: player, in: query, description: Only this one, schema: {type: string}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Friend"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/friends/{playerId}:
    put:
      operationId: addFriend
      tags: [Players]
      summary: Add one of up to 1,000 friends, who is told
      parameters: [{name: playerId, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The entry of the list
          content: {application/json: {schema: {$ref: "#/components/schemas/Friend"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: removeFriend
      tags: [Players]
      summary: Take a friend off your list
      parameters: [{name: playerId, in: path, required: true, schema: {type: string}}]
      responses:
        "204": {description: They are not on the list}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/blocks:
    get:
      operationId: blocks
      tags: [Players]
      summary: Those whom you have blocked, newest first
      parameters:
        - {name: player, in: query, description: Only this one, schema: {type: string}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/BlockedPlayer"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/blocks/{playerId}:
    put:
      operationId: block
      tags: [Players]
      summary: Block one of up to 1,000 players, which ends any friendship and declines their offers
      parameters: [{name: playerId, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The entry of the list
          content: {application/json: {schema: {$ref: "#/components/schemas/BlockedPlayer"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: unblock
      tags: [Players]
      summary: Lift a block
      parameters: [{name: playerId, in: path, required: true, schema: {type: string}}]
      responses:
        "204": {description: They are not on the list}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/notices:
    get:
      operationId: listNotices
      tags: [Players]
      summary: The caller's inbox, newest first. It keeps 200 notices, for 30 days
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of notices
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Notice"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/notices/read:
    post:
      operationId: readNotices
      tags: [Players]
      summary: Mark the caller's notices as read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [upTo]
              properties:
                upTo: {type: integer, format: int64, description: The id of the newest one to mark}
                gameId: {type: string, description: Marks only those about this game}
            example: {upTo: 1}
      responses:
        "204": {description: Marked}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/push:
    put:
      operationId: subscribeToPush
      tags: [Players]
      summary: Have notices pushed to a browser while the caller has no socket
      description: |
        It lasts as long as the token that made it. A player's eleventh ends their oldest. The ends of offers are not pushed,
        and nor is a notice that has been read, or an offer or a turn that is over. A ban ends all subscriptions, and one that
        its service calls gone is dropped. After a 429, a 5xx or no answer, a push is tried again for a day, and never before
        its `Retry-After`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [endpoint, keys]
              properties:
                endpoint: {type: string, maxLength: 2000, description: "At one of `hakem.push.hosts`"}
                expirationTime: {type: [number, "null"]}
                keys: {type: object, required: [p256dh, auth], properties: {p256dh: {type: string}, auth: {type: string}}}
      responses:
        "204": {description: Subscribed}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: unsubscribeFromPush
      tags: [Players]
      summary: End the caller's push subscriptions
      description: With a browser's `PushSubscription` as the body, or only its `endpoint`, it ends that one alone.
      responses:
        "204": {description: Ended}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/data:
    get:
      operationId: listOwnData
      tags: [Players]
      summary: The keys of saved data, in order
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of keys
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/SavedKey"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/me/data/{key}:
    get:
      operationId: readOwnData
      tags: [Players]
      summary: What is saved under a key
      parameters: [{$ref: "#/components/parameters/dataKey"}]
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        "304": {description: It has the tag that `If-None-Match` names}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      operationId: saveOwnData
      tags: [Players]
      summary: Save any JSON of up to 64 KiB, under one of up to 100 keys
      parameters: [{$ref: "#/components/parameters/dataKey"}, {$ref: "#/components/parameters/ifMatch"}, {name: If-None-Match, in: header, description: "`*` saves only under a new key", schema: {type: string}}]
      requestBody: {required: true, content: {application/json: {schema: {}, example: {level: 3}}}}
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        "412": {$ref: "#/components/responses/Refusal", description: "`precondition_failed`"}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: deleteOwnData
      tags: [Players]
      summary: Delete what is saved under a key
      parameters: [{$ref: "#/components/parameters/dataKey"}, {$ref: "#/components/parameters/ifMatch"}]
      responses:
        "204": {description: Nothing is saved under it}
        "412": {$ref: "#/components/responses/Refusal", description: "`precondition_failed`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/players/{id}:
    get:
      operationId: profile
      tags: [Players]
      summary: A player, with a record for each game type played against people
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: The player
          content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/players/{id}/ratings:
    get:
      operationId: ratingHistory
      tags: [Players]
      summary: A player's rated games that are still stored, newest first
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of rating changes
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/RatedGame"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/reports:
    post:
      operationId: report
      tags: [Players]
      summary: Ask the admins to look at a player. A repeat merges with the open report
      description: |
        The reporter must be able to see the game, and nobody can report themselves or a bot. Open reports merge when they are
        about one player, for one reason, and about one game, name or message.
      parameters: [{$ref: "#/components/parameters/key"}, {$ref: "#/components/parameters/invite"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewReport"}
            example: {playerId: u7HqN2cWp5LbXe, reason: name}
      responses:
        "201":
          description: The report
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/FiledReport"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Refusal", description: "`idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/leaderboards/{gameType}:
    get:
      operationId: leaderboard
      tags: [Players]
      summary: Registered players by rating and then by wins, the settled ones first, then the provisional, then the unrated
      description: |
        Later pages show the records as they stood at the first. A cursor lasts ten minutes from then, and is a 400 after
        that. Guests and banned players are left out. Equal ratings go by most wins, and then by fewest losses.
      security: [{}, {token: []}]
      parameters:
        - {name: gameType, in: path, required: true, schema: {type: string}, example: chess}
        - {name: period, in: query, description: "Ranks by the wins, and then the fewest losses, of one week from Monday or one month. Each page shows it as it stands", schema: {type: string, enum: [week, month]}}
        - {name: "on", in: query, description: "A day of that period; today by default", schema: {type: string, format: date}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of ranks
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Rank"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/server:
    get:
      operationId: server
      tags: [Players]
      summary: The server's version, and the ways to sign in
      security: [{}, {token: []}]
      responses:
        "200":
          description: The server
          content:
            application/json:
              schema:
                type: object
                required: [signUp, outsideAccounts, pushKey, version, publicUrl, brand, languages]
                properties:
                  signUp: {type: boolean}
                  outsideAccounts: {type: boolean}
                  pushKey: {type: string, description: "The `applicationServerKey` for a browser's push subscription, in base64url"}
                  brand:
                    type: object
                    required: [name, logo, colour]
                    properties:
                      name: {type: string}
                      logo: {type: string, description: "A web address, or a path on this server"}
                      colour: {type: string, description: "The accent, as `#rrggbb`"}
                  languages: {type: array, items: {type: string}, description: "The tags of the client's and the errors' languages, from `en`"}
                  chat: {type: string, enum: [text, emotes, "off"], description: What may be said at a table}
                  version: {type: string}
                  publicUrl:
                    type: [string, "null"]
                    description: >-
                      Where other devices reach this server, with no slash at the end: `hakem.public-url`, or else, for a
                      caller on the server's own machine, its address on the local network.
        default: {$ref: "#/components/responses/Refusal"}
  /api/game-types:
    get:
      operationId: gameTypes
      tags: [Games]
      summary: The games that this server referees
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of game types
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/GameType"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/game-types/{id}:
    get:
      operationId: gameType
      tags: [Games]
      summary: One game type, even if it has been withdrawn
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: rulesVersion, in: query, description: "A game's own, since each version of a package has its own board", schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The game type
          content: {application/json: {schema: {$ref: "#/components/schemas/GameType"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Create a game
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
            examples:
              solo: {summary: Number Sort alone, value: {opponent: none, options: {levelId: "1"}}}
              duel: {summary: A Number Sort room, value: {options: {difficulty: easy, blind: true}}}
              chess: {summary: Chess against a bot, value: {gameType: chess, opponent: bot, botLevel: easy}}
              quiz: {summary: A private score duel, value: {gameType: score-duel, visibility: private, options: {title: Quiz}}}
              draft: {summary: A trip draft in a venue, value: {gameType: trip-draft, lobby: terrace, options: {days: 2}}}
      responses:
        "201":
          description: The new game
          headers:
            Location: {schema: {type: string}}
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "404": {$ref: "#/components/responses/NotFound", description: "`not_found`, for an unlisted level or an unknown player"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_many_games`, `opponent_gone`"}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`, `idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: games
      tags: [Games]
      summary: Games, newest first, without their states
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/lobby"
        - $ref: "#/components/parameters/player"
        - $ref: "#/components/parameters/started"
        - $ref: "#/components/parameters/myTurn"
        - $ref: "#/components/parameters/maxPlayers"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {$ref: "#/components/responses/Games"}
        "400": {$ref: "#/components/responses/Refusal", description: "`invalid_game_status`, `invalid_request`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}:
    get:
      operationId: game
      tags: [Games]
      summary: A game, now or as it stood at a version
      description: An earlier version is replayed, out of the caller's budget for that. Past it, the answer is 429.
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
        - {name: version, in: query, schema: {type: integer, minimum: 1}}
        - $ref: "#/components/parameters/as"
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`rules_changed`: today's rules don't give what was stored, so no earlier version can be shown"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/events:
    get:
      operationId: events
      tags: [Games]
      summary: A game's events, oldest first
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
        - $ref: "#/components/parameters/as"
        - {name: after, in: query, description: A version, schema: {type: integer, minimum: 0, default: 0}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of events
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Event"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/presence:
    get:
      operationId: presence
      tags: [Games]
      summary: Who is following a game, and when those who are away can be claimed against
      description: |
        The minute of absence starts afresh whenever an outage ends or a node starts. A silent socket counts as gone from its
        first unanswered ping, though that shows only when the server drops it. The players of a node that has died count as
        there for three seconds more. If the database crashes, it forgets who had subscribed, and those who had left by then
        can't be claimed against.
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/invite"}]
      responses:
        "200":
          description: The presence
          content: {application/json: {schema: {$ref: "#/components/schemas/Presence"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/join:
    post:
      operationId: join
      tags: [Games]
      summary: Take a free seat, move to another, or return to your own
      description: |
        Whoever joins takes the lowest free seat, and joining again changes nothing. To choose partners, read the waiting room's
        `teams` and name a `seat`. Until the start, anyone but the host can move to a free seat in the same way, which makes one
        `joined` event. Seats may be taken and freed 1,000 times in one room.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                invite: {type: string, description: Of a private game}
                seat: {$ref: "#/components/schemas/Seat", description: "The free seat to take or move to; by default the lowest"}
            example: {}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "403": {$ref: "#/components/responses/Refusal", description: "`forbidden`: the host has freed this player's seat, or is the one who would move"}
        "409": {$ref: "#/components/responses/Refusal", description: "`game_full`, `seat_taken`, `game_started`, `too_many_games`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/start:
    post:
      operationId: start
      tags: [Games]
      summary: Start your room with those who have come
      description: |
        The host or an admin may. The seats then close up, and the teams are those of the smaller game.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_few_players`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/leave:
    post:
      operationId: leave
      tags: [Games]
      summary: Give up your seat in a waiting room or, as its host, free another
      description: |
        A player whose seat the host has freed can't come back. The host can't leave, but may cancel.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {seat: {$ref: "#/components/schemas/AnySeat"}}}
            example: {seat: guest}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`game_started`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/chat:
    get:
      operationId: chat
      tags: [Games]
      summary: What has been said at a table, newest first
      description: Until the game is decided you get only your own room, and without a token neither. Those whom you have blocked are left out.
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of messages
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/ChatMessage"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      operationId: say
      tags: [Games]
      summary: Send a text or an emote, until an hour after the end
      description: A player may send 1,000 at a table, and 20 a minute by default. What `hakem.chat` rules out is a 403.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
        - $ref: "#/components/parameters/key"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewChatMessage"}
            example: {text: Good luck}
      responses:
        "201":
          description: The message
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/ChatMessage"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`chat_closed`"}
        "422": {$ref: "#/components/responses/Refusal", description: "`idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/decline:
    post:
      operationId: decline
      tags: [Games]
      summary: Refuse a challenge or a rematch
      description: The room is void, as `declined`, once all who were asked have refused. In a larger rematch it frees your seat for good.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`game_started`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/bots:
    post:
      operationId: addBot
      tags: [Games]
      summary: Seat a bot in your room
      description: |
        A rated room takes none. A bot that has several seats is numbered, as in `Easy Bot 2`.

        | Level | Number Sort | Chess |
        |---|---|---|
        | `easy` | 2.5 to 4.5 s a move, and at first slips on 45% of them | weighs only its own move, with much noise, in up to 1,000 positions |
        | `medium` | 2 to 3.4 s, and 20% | looks two plies ahead and then at captures, in up to 15,000 |
        | `hard` | 1.5 to 2.4 s, and 6%, all harmless | goes as deep as 60,000 positions allow |
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {level: {type: string, enum: [easy, medium, hard], default: medium}}}
            example: {level: easy}
      responses:
        "200":
          description: The game
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`game_full`, `invalid_status_transition`"}
        "422": {$ref: "#/components/responses/Refusal", description: "`idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/move:
    post:
      operationId: move
      tags: [Games]
      summary: Make a move
      description: |
        A command's checks run in this order: the token, the body, whether you can see the game, whether you may do this, the
        idempotency key, the status, `seen`, the move's shape, the turn, and the rules. If the deadline has passed, the server
        applies the timeout first.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/key"
        - {name: seen, in: query, schema: {$ref: "#/components/schemas/Seen"}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Move"}
            examples:
              number-sort: {value: {from: 0, to: 1}}
              chess: {value: {from: e2, to: e4}}
              score-duel: {value: {scoreSubmission: {score: 7, durationMs: 41000}}}
              trip-draft: {value: {pass: true}}
      responses:
        "200":
          description: The stored move, and the game after it
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content:
            application/json:
              schema:
                type: object
                required: [event, game]
                properties: {event: {$ref: "#/components/schemas/Event"}, game: {$ref: "#/components/schemas/Game"}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`not_your_turn`, `stale_move`, `move_limit`, `invalid_status_transition`"}
        "413": {$ref: "#/components/responses/Refusal", description: "`too_large`: the move, or the state that it would make"}
        "422": {$ref: "#/components/responses/Refusal", description: "`illegal_move`, `idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/draw:
    post:
      operationId: draw
      tags: [Games]
      summary: Offer, accept, reject or cancel a draw
      description: |
        A seat's offers past the third since the last move do nothing, and it has 500 in a game. A bot declines. It is for games
        of two. An offer from each seat is a draw, the opponent's move rejects an offer, and repeating one that stands does
        nothing.
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [action], properties: {action: {$ref: "#/components/schemas/DrawAction"}}}
            example: {action: offer}
      responses:
        "200":
          description: The game
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`no_draw_offer`, `move_limit`, `invalid_status_transition`"}
        "422": {$ref: "#/components/responses/Refusal", description: "`idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/finish:
    post:
      operationId: finish
      tags: [Games]
      summary: Resign, cancel, claim or force-close, or wait for a decided game to be finished
      description: |
        Once there is a result, this waits for it to be settled and returns it, or gives a 503 while settling fails. An admin
        who has no seat needn't give the reason `force_close`.

        In any game, the result's `reason` may be `resigned`, `timeout`, `draw_agreed`, `forfeited`, `abandoned`, `admin_closed`
        or `organiser_closed`. A void result's is `abandoned`, `admin_closed`, `organiser_closed`, `cancelled`, `declined`,
        `expired`, `aborted` or `error`. Each game type adds its own.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string, enum: [resign, cancel, force_close, claim]}
                winner: {$ref: "#/components/schemas/AnySeat", description: For admins}
                note: {$ref: "#/components/schemas/Note"}
            example: {reason: resign}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`server_result_pending`, `opponent_present`, `game_started`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/rematch:
    post:
      operationId: rematch
      tags: [Games]
      summary: Offer a rematch, or take up the opponent's offer
      description: |
        It is safe to repeat, and simultaneous requests get the same game. It gives the rematch that is on offer or under way
        against a person, or else the first one as it ended. To open another after that, send `again` with an `Idempotency-Key`,
        so that a late retry opens nothing more.

        The host withdraws an offer by cancelling the room. It is also cancelled if a player to whom it is offered is banned or
        erased.
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/key"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: {again: {type: boolean, description: Opens a new one where the last has ended. Only then is a key used}}
            example: {again: true}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_many_games`, `invalid_status_transition`, `opponent_gone`, `game_full`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/rematches:
    get:
      operationId: rematchOffers
      tags: [Games]
      summary: The rematches that wait for your answer, newest first
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {$ref: "#/components/responses/Games"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/ratings:
    get:
      operationId: gameRatings
      tags: [Games]
      summary: What a game did to its players' ratings
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
      responses:
        "200":
          description: The changes
          content: {application/json: {schema: {$ref: "#/components/schemas/GameRatings"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/hint:
    get:
      operationId: hint
      tags: [Games]
      summary: The next move of a solo game
      description: |
        In Number Sort the hint is to restart if the board is proved lost (`solvable` is false), or if the search runs out of
        budget (it is null). A game stores its level's solution, so hints that you follow from the start take exactly par moves.
        From any other board a hint takes one search, whose route the node remembers for the hints that follow.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: The advice
          content:
            application/json:
              schema:
                type: object
                required: [move, solvable, movesLeft]
                properties:
                  move: {type: [object, "null"], additionalProperties: true}
                  solvable: {type: [boolean, "null"], description: Null when the search could not tell}
                  movesLeft: {type: [integer, "null"]}
              example: {move: {from: 3, to: 0}, solvable: true, movesLeft: 5}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/games/{id}/export:
    get:
      operationId: exportGame
      tags: [Games]
      summary: A game that has started, in its own notation
      description: |
        It comes out of the same budget as an earlier version. Chess's PGN is UTF-8. It has the seven standard tags,
        `Termination` and `TimeControl`, which is `1/SECONDS` for a game by the day. It adds `SetUp` and `FEN` when the start
        was not the usual one. Quotes and backslashes in names are escaped, an erased player is `?`, and an unfinished or void
        game's result is `*`.

        | `Termination` | For |
        |---|---|
        | `normal` | an ending on the board, a resignation or an agreed draw |
        | `time forfeit` | `timeout` |
        | `abandoned` | `aborted`, `abandoned`, `forfeited`, `cancelled` |
        | `adjudication` | an admin's or organiser's ruling |
        | `emergency` | `error` |
        | `unterminated` | a game that is going on |
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/invite"}]
      responses:
        "200":
          description: PGN for chess. A plugin chooses its own media type
          content: {application/x-chess-pgn: {schema: {type: string}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}

  /ws:
    get:
      operationId: socket
      tags: [Socket]
      summary: The WebSocket
      description: |
        One JSON object to a text message. A client sends the schemas named `Send…`, and each gets one reply. The server's
        replies and pushes are named `Socket…`. `x-messages` lists both by `type`.

        | Close code | Why | What to do |
        |---|---|---|
        | 1001 | the node is stopping or has lost its database, or you were silent | reconnect |
        | 1009 | a message was over 64 KiB | send less |
        | 4001 | the token or its admin rights have ended | sign in again |
        | 4008, or a cut connection | you left 1 MiB unread | reconnect |
      security: []
      parameters: [{name: lang, in: query, description: The language of errors, schema: {type: string}, example: tr}]
      x-messages:
        client:
          auth: {$ref: "#/components/schemas/SendAuth"}
          subscribe: {$ref: "#/components/schemas/SendSubscribe"}
          unsubscribe: {$ref: "#/components/schemas/SendUnsubscribe"}
          move: {$ref: "#/components/schemas/SendMove"}
          subscribe_lobby: {$ref: "#/components/schemas/SendSubscribeLobby"}
          unsubscribe_lobby: {$ref: "#/components/schemas/SendBare"}
          subscribe_tournament: {$ref: "#/components/schemas/SendSubscribeTournament"}
          unsubscribe_tournament: {$ref: "#/components/schemas/SendUnsubscribeTournament"}
          ping: {$ref: "#/components/schemas/SendBare"}
        server:
          ack: {$ref: "#/components/schemas/SocketAck"}
          snapshot: {$ref: "#/components/schemas/SocketSnapshot"}
          pong: {$ref: "#/components/schemas/SocketPong"}
          error: {$ref: "#/components/schemas/Error"}
          event: {$ref: "#/components/schemas/SocketEvent"}
          patch: {$ref: "#/components/schemas/SocketPatch"}
          lobby: {$ref: "#/components/schemas/SocketGame"}
          matched: {$ref: "#/components/schemas/SocketGame"}
          rematch: {$ref: "#/components/schemas/SocketGame"}
          rematch_ended: {$ref: "#/components/schemas/SocketNews"}
          started: {$ref: "#/components/schemas/SocketNews"}
          seated: {$ref: "#/components/schemas/SocketNews"}
          tournament: {$ref: "#/components/schemas/SocketTournament"}
          notice: {$ref: "#/components/schemas/SocketNotice"}
          turn: {$ref: "#/components/schemas/SocketTurn"}
          presence: {$ref: "#/components/schemas/SocketPresence"}
          chat: {$ref: "#/components/schemas/SocketChat"}
      responses:
        "101": {description: "The socket is open. It closes with 1001, 1009, 4001 or 4008"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/matchmaking:
    post:
      operationId: seek
      tags: [Matchmaking]
      summary: Seek an opponent
      description: |
        You hold one ticket. Asking again keeps your place, and asking for something else replaces it. Once you are matched,
        every request gives that game until it is decided or you drop out of it. You may queue while you are in a game. Options
        that can't be dealt are refused at once.

        The queue spans nodes and restarts. If a node dies after pairing tickets, another makes their game 15 seconds later. If
        one of the players has meanwhile been banned or has too many open games, the others return to their places.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [gameType]
              properties:
                gameType: {type: string}
                lobby: {$ref: "#/components/schemas/Lobby"}
                players: {type: integer, minimum: 2, maximum: 16, default: 2}
                options: {type: object, additionalProperties: true, description: "The game type's own. Only tickets that are equal, once defaults are filled in, meet"}
            example: {gameType: chess, lobby: terrace}
      responses:
        "200": {$ref: "#/components/responses/Search", description: Matched}
        "202": {$ref: "#/components/responses/Search", description: Queued}
        "404": {$ref: "#/components/responses/NotFound", description: "`not_found`, for an unlisted level"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_many_games`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: search
      tags: [Matchmaking]
      summary: How the search stands. Asking keeps the ticket alive
      responses:
        "200": {$ref: "#/components/responses/Search"}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: leaveQueue
      tags: [Matchmaking]
      summary: Leave the queue, unless a match has been made
      responses:
        "204": {description: Left}
        default: {$ref: "#/components/responses/Refusal"}

  /api/tournaments:
    post:
      operationId: createTournament
      tags: [Tournaments]
      summary: Organise a tournament, as an admin, a key or a registered player
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTournament"}
            example: {name: Friday night, format: swiss, rounds: 4}
      responses:
        "201":
          description: The new tournament
          headers:
            Location: {schema: {type: string}}
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}
        "404": {$ref: "#/components/responses/Refusal", description: "`not_found`: the level is unlisted"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_many_games`"}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`, `idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: tournaments
      tags: [Tournaments]
      summary: Tournaments, newest first, without their entrants and matches
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/lobby"
        - {name: player, in: query, description: "An organiser's or entrant's id, or `me`, which adds your private ones", schema: {type: string}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of tournaments
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Tournament"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}:
    get:
      operationId: tournament
      tags: [Tournaments]
      summary: A tournament, with its standings and matches
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/invite"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/export:
    get:
      operationId: exportTournament
      tags: [Tournaments]
      summary: Its results, for a spreadsheet
      security: [{}, {token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/invite"
        - {name: separator, in: query, description: "Semicolons come with decimal commas, and are the default where the language has those, as under `Accept-Language: tr`", schema: {type: string, enum: [comma, semicolon]}}
      responses:
        "200": {description: A row for each entrant, content: {text/csv: {schema: {type: string}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/join:
    post:
      operationId: joinTournament
      tags: [Tournaments]
      summary: Enter it, or come back to one that takes latecomers
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {invite: {type: string, description: Of a private tournament}}}
            example: {}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`tournament_full`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      tags: [Tournaments]
      summary: Leave it or, once it has started, withdraw
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {invite: {type: string, description: Of a private tournament}}}
            example: {}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/start:
    post:
      operationId: startTournament
      tags: [Tournaments]
      summary: Seed it and pair the first round, as its organiser
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_few_players`, `invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/pause:
    post:
      operationId: pauseTournament
      tags: [Tournaments]
      summary: Start no further game for now, and stop any countdown
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/resume:
    post:
      operationId: resumeTournament
      tags: [Tournaments]
      summary: End a pause
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      tags: [Tournaments]
      summary: Cancel it, and void its open games
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/results:
    post:
      operationId: correctTournamentResult
      tags: [Tournaments]
      summary: Correct a finished match, as its organiser. Its games keep their own results
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Correction"}
            example: {round: 1, board: 0, winner: null, note: Agreed over the board}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`game_started`: a knockout has gone on. `invalid_status_transition`: the match is not over, or the tournament has been for a day"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/tournaments/{id}/entrants/{playerId}:
    delete:
      operationId: removeEntrant
      tags: [Tournaments]
      summary: Remove an entrant, who can't join again
      parameters: [{$ref: "#/components/parameters/id"}, {name: playerId, in: path, required: true, schema: {type: string}}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/lobby-table:
    get:
      operationId: lobbyTable
      tags: [Games]
      summary: The best 50 of an evening in one lobby, guests included
      description: |
        It counts the same games as players' records do.
      security: [{}, {token: []}]
      parameters:
        - {name: lobby, in: query, schema: {type: string, default: main}}
        - {name: since, in: query, description: "Without it, a day ago", schema: {$ref: "#/components/schemas/Time"}}
      responses:
        "200":
          description: From the public games between people, among the lobby's latest 2,000
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [rank, player, wins, draws, losses]
                      properties: {rank: {type: integer}, player: {$ref: "#/components/schemas/Occupant"}, wins: {type: integer}, draws: {type: integer}, losses: {type: integer}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/daily:
    post:
      operationId: playDaily
      tags: [Levels]
      summary: Begin your one attempt at today's Number Sort puzzle, or get it again
      responses:
        "200":
          description: Your game, which is private and has no hint or undo
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: daily
      tags: [Levels]
      summary: A day's table, by fewest moves and then by time, with your attempt and streak
      security: [{}, {token: []}]
      parameters:
        - {name: "on", in: query, description: "Today by default. A day to come is a 404", schema: {type: string, format: date}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: The day
          content:
            application/json:
              schema:
                type: object
                required: [date, par, endsAt, streak, gameId, attempt, best, items, next]
                properties:
                  date: {type: string, format: date}
                  par: {type: integer}
                  endsAt: {type: string, format: date-time}
                  streak: {type: integer, description: "The days running that you have solved, as of today"}
                  gameId: {type: [string, "null"], description: Your game of that day}
                  attempt:
                    type: [object, "null"]
                    required: [gameId, status, moves, millis]
                    properties:
                      gameId: {type: string}
                      status: {type: string, enum: [playing, solved, too_quick, unsolved]}
                      moves: {type: [integer, "null"]}
                      millis: {type: [integer, "null"]}
                  best:
                    type: [object, "null"]
                    description: The winner's game, once the day is over and nobody is still playing
                    required: [id, invite]
                    properties: {id: {type: string}, invite: {type: string}}
                  items:
                    type: array
                    items:
                      type: object
                      required: [rank, player, moves, millis]
                      properties:
                        rank: {type: integer}
                        player: {$ref: "#/components/schemas/Occupant"}
                        moves: {type: integer}
                        millis: {type: integer}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/levels:
    get:
      operationId: levels
      tags: [Levels]
      summary: Number Sort's built-in levels in rising order, then the imported ones
      security: [{}, {token: []}]
      parameters:
        - {name: difficulty, in: query, schema: {$ref: "#/components/schemas/Difficulty"}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of levels
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Level"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/levels/{id}:
    get:
      operationId: level
      tags: [Levels]
      summary: One level
      description: An unlisted level is a 404, except to admins and service keys.
      security: [{}, {token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: The level
          content: {application/json: {schema: {$ref: "#/components/schemas/Level"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/levels/check:
    post:
      operationId: checkLevel
      tags: [Levels]
      summary: Solve and grade a level, without storing it
      description: |
        The solver's budget counts states, which are roughly the positions that it examines.

        | Use | States | Memory |
        |---|---|---|
        | a hint, or a game's own `level` | 800,000 | 48 MiB |
        | this route | 1,000,000, and 400,000 for traps | 48 MiB |
        | a bot | 4,000 | 48 MiB |
        | an import, which proves every level solvable before it spends anything on pars | 16 million a level, 60 million a file | 160 MiB, or a third of the heap |
        | the command line | 16 million (`--budget`) | 160 MiB, or half the heap (`--memory`) |

        When the solver is too busy to answer this, a hint or a new game within two seconds, the reply is a 429.
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewLevel"}
            example: {name: Two tubes, targetPieceCount: 1, tubes: [{capacity: 3, initialPieces: [4, 2]}, {capacity: 3, initialPieces: [2]}]}
      responses:
        "200":
          description: The solver's verdict
          content: {application/json: {schema: {$ref: "#/components/schemas/LevelVerdict"}}}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`, for one that is not well-formed"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/levels/read:
    post:
      operationId: readLevels
      tags: [Levels]
      summary: Read a level file as an import would, without solving or storing it
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LevelFile"}
            example: {name: Two tubes, targetPieceCount: 1, tubes: [{capacity: 3, initialPieces: [4, 2]}, {capacity: 3, initialPieces: [2]}]}
      responses:
        "200":
          description: The levels, in the file's order
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [reference, level, problems]
                      properties:
                        reference: {type: [string, number], description: "Its id in the file, or else its position from 1"}
                        level: {anyOf: [{$ref: "#/components/schemas/NewLevel"}, {type: "null"}], description: Null if it has problems}
                        problems:
                          type: array
                          maxItems: 10
                          items: {type: object, required: [field, message], properties: {field: {type: [string, "null"]}, message: {type: string}}}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`, for a file of which nothing can be read"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/levels/generate:
    post:
      operationId: generateLevel
      tags: [Levels]
      summary: Make a fresh level, without storing it
      description: |
        A board is kept only if its par is proved shortest, and it has enough `traps` and little `luck`, as `LevelVerdict`
        defines them. Dead ends are rare on these boards, so random play that goes on much longer than twice par does better,
        above all on easy levels.

        | Difficulty | Tubes | Values | Empty tubes | Par | Least traps | Most luck |
        |---|---|---|---|---|---|---|
        | `easy` | 3–4 | 2–3 | 1–2 | 5–7 | 1 | 5 |
        | `medium` | 5–6 | 3–4 | 1 | 9–12 | 4 | 1 |
        | `hard` | 6–7 | 4–5 | 1 | 14–19 | 10 | 0 |
      security: [{}, {token: []}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {difficulty: {$ref: "#/components/schemas/Difficulty"}}}
            example: {difficulty: easy}
      responses:
        "200":
          description: The level, easy by default
          content: {application/json: {schema: {$ref: "#/components/schemas/NewLevel"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/trips/check:
    post:
      operationId: checkTrip
      tags: [Trips]
      summary: Judge a trip's places in the order given
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [days]
              properties:
                days: {type: array, minItems: 1, maxItems: 30, items: {type: array, items: {$ref: "#/components/schemas/NewPlace"}}}
                maxPerDay: {$ref: "#/components/schemas/MaxPerDay"}
            example: {days: [[{name: Love Valley, type: valley}, {name: Dawn flight, type: hot_air_balloon, score: 9}]]}
      responses:
        "200": {$ref: "#/components/responses/Trip"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/trips/plan:
    post:
      operationId: planTrip
      tags: [Trips]
      summary: Build the legal trip with the highest score
      security: [{}, {token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [days]
              properties:
                days: {type: integer, minimum: 1, maximum: 30}
                places: {type: array, maxItems: 1000, description: By default the built-in ones, items: {$ref: "#/components/schemas/NewPlace"}}
                maxPerDay: {$ref: "#/components/schemas/MaxPerDay"}
            example: {days: 3}
      responses:
        "200": {$ref: "#/components/responses/Trip"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/admin/games:
    post:
      operationId: arrangeGame
      tags: [Admin]
      summary: Seat given players in a new game
      description: |
        An arranged game doesn't count towards a player's limit of open games. Its `arrangedBy` is the key's id, so that a
        webhook's receiver knows whose `metadata` it reads. That is null in a rematch.
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ArrangedGame"}
            example: {gameType: chess, rated: true, players: [{externalId: customer-7, name: Ada}, {externalId: customer-8}]}
      responses:
        "201":
          description: The new game
          headers:
            Location: {schema: {type: string}}
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "409": {$ref: "#/components/responses/Refusal", description: "`opponent_gone`: a player is banned"}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`, `idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: allGames
      tags: [Admin]
      summary: Every game, private ones too
      parameters:
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/lobby"
        - $ref: "#/components/parameters/player"
        - $ref: "#/components/parameters/started"
        - $ref: "#/components/parameters/myTurn"
        - $ref: "#/components/parameters/maxPlayers"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {$ref: "#/components/responses/Games"}
        "400": {$ref: "#/components/responses/Refusal", description: "`invalid_game_status`, `invalid_request`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players:
    get:
      operationId: players
      tags: [Admin]
      summary: Players, newest first
      parameters:
        - {name: name, in: query, description: "A part of a name in any spelling that a blocked word covers, an id or an external id", schema: {type: string}}
        - {name: externalId, in: query, description: Only the outside account that has exactly this one, schema: {type: string}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of players
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Member"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}:
    delete:
      operationId: deletePlayer
      tags: [Admin]
      summary: Erase a player's account, and forfeit their games
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Erased}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/data:
    get:
      operationId: listPlayerData
      tags: [Admin]
      summary: The keys of saved data, in order
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of keys
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/SavedKey"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/data/{key}:
    get:
      operationId: readPlayerData
      tags: [Admin]
      summary: What is saved under a key
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/dataKey"}]
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        "304": {description: It has the tag that `If-None-Match` names}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      operationId: savePlayerData
      tags: [Admin]
      summary: Save any JSON of up to 64 KiB, under one of up to 100 keys
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/dataKey"}, {$ref: "#/components/parameters/ifMatch"}, {name: If-None-Match, in: header, description: "`*` saves only under a new key", schema: {type: string}}, {name: readOnly, in: query, description: "Whether the player's own writes are a 403. Without it, that stays as it was. 100 such keys fit even if the player has used up theirs", schema: {type: boolean}}]
      requestBody: {required: true, content: {application/json: {schema: {}, example: {level: 3}}}}
      responses:
        "200": {$ref: "#/components/responses/Saved"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/Refusal", description: "`precondition_failed`"}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      operationId: deletePlayerData
      tags: [Admin]
      summary: Delete what is saved under a key
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/dataKey"}, {$ref: "#/components/parameters/ifMatch"}]
      responses:
        "204": {description: Nothing is saved under it}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/Refusal", description: "`precondition_failed`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/ban:
    post:
      operationId: ban
      tags: [Admin]
      summary: Ban a player, and forfeit their games
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                note: {$ref: "#/components/schemas/Note"}
                annulWins: {type: boolean, default: false, description: Also annul their `recent-wins`}
            example: {note: Stalled on purpose}
      responses:
        "200": {$ref: "#/components/responses/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/unban:
    post:
      operationId: unban
      tags: [Admin]
      summary: Lift a ban
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody: {$ref: "#/components/requestBodies/Remark"}
      responses:
        "200": {$ref: "#/components/responses/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/role:
    post:
      operationId: setRole
      tags: [Admin]
      summary: Make a player an admin, or an admin a player
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [role], properties: {role: {type: string, enum: [player, admin]}}}
            example: {role: admin}
      responses:
        "200": {$ref: "#/components/responses/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/rename:
    post:
      operationId: rename
      tags: [Admin]
      summary: Rename a player, in past games too
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [name], properties: {name: {$ref: "#/components/schemas/Name"}}}
            example: {name: Player 7}
      responses:
        "200": {$ref: "#/components/responses/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`name_taken`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/password-link:
    post:
      operationId: passwordLink
      tags: [Admin]
      summary: Make a one-time link with which a registered player sets a new password. It ends their last one
      description: |
        It ends early if the password changes, or its admin loses that role. Guests, outside accounts and `admin` can't have
        one. A client sends the link's `token` to `/api/auth/reset`.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "201":
          description: "The link, which is shown only now"
          content: {application/json: {schema: {$ref: "#/components/schemas/PasswordLink"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/players/{id}/recent-wins:
    get:
      operationId: recentWins
      tags: [Admin]
      summary: The wins of the last 30 days that a player's record holds, in games of any size
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {$ref: "#/components/responses/Games"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/games/{id}/annul:
    post:
      operationId: annul
      tags: [Admin]
      summary: Take a finished game out of its players' records and ratings. A repeat changes nothing
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody: {$ref: "#/components/requestBodies/Remark"}
      responses:
        "200":
          description: What the game had done to ratings
          content: {application/json: {schema: {$ref: "#/components/schemas/GameRatings"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refusal", description: "`invalid_status_transition`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/reports:
    get:
      operationId: reports
      tags: [Admin]
      summary: Reports on players, newest first
      parameters:
        - {name: status, in: query, schema: {type: string, enum: [open, closed], default: open}}
        - {name: player, in: query, description: Only those on this player, schema: {type: string}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of reports
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/PlayerReport"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/reports/{id}:
    get:
      operationId: getReport
      tags: [Admin]
      summary: One report
      description: |
        An admin who is still playing in its game sees none of the watchers' chat.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/PlayerReport"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/reports/{id}/dismiss:
    post:
      operationId: dismissReport
      tags: [Admin]
      summary: Close a report with no measure
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody: {$ref: "#/components/requestBodies/Remark"}
      responses:
        "200":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/PlayerReport"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/blocked-words:
    get:
      operationId: blockedWords
      tags: [Admin]
      summary: The words that no new name may have, newest first
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of words
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/BlockedWord"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      operationId: blockWord
      tags: [Admin]
      summary: Block a word. A repeat gives the word that is listed
      description: |
        The list holds 5,000 words or phrases of up to 32 characters. A word's punctuation is passed over, except `*` and `#`,
        and except in a word of one or two letters. So `S***` refuses `Big S***`, but not `Ali S`. An entry made only of
        punctuation needs at least four marks, of at least two kinds.

        Hakem checks chat, the names of players, tournaments, levels and lobbies other than `main`, a level's `difficulty`, and
        an inline level's `id`. In `options` and `metadata` it checks text at any depth, under the key `text` or a key that ends
        in `name`, `title`, `label`, `description`, `note`, `message` or `comment`, or its plural. Moves and other keys are
        programs' data, and are not read. While any word is blocked, one request may have 2,000 characters of such text.

        A name has a blocked word when one or more of its own words in a row spell it. With `toast` blocked:

        | Refused | Through |
        |---|---|
        | `TOAST`, `BurntToast`, `toast99` | case; a gap, capital or number ends a word |
        | `t o a s t`, `To.ast` | spacing |
        | `t0ast`, `ｔｏａｓｔ` | ICU's look-alikes, except `rn` for `m` |
        | `ᴛᴏᴀꜱᴛ`, `🆃🅾🅰🆂🆃`, `ŧøast`, `tóast` | small capitals, boxes, strokes and accents |
        | `7o@$t` | `3 4 5 7 @ $ !` for `e a s t a s i`, though a number alone spells nothing |
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [word], properties: {word: {type: string, minLength: 1, maxLength: 32}, anywhere: {type: boolean, default: false}}}
            example: {word: toad}
      responses:
        "201":
          description: The word
          content: {application/json: {schema: {$ref: "#/components/schemas/BlockedWord"}}}
        "409": {$ref: "#/components/responses/Refusal", description: "`too_many_words`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/blocked-words/{id}:
    delete:
      operationId: unblockWord
      tags: [Admin]
      summary: Take a word off the list
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Removed}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/game-types:
    post:
      operationId: publishPackage
      tags: [Admin]
      summary: Publish a package as its type's next version, which new games then use
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody:
        required: true
        description: A zip with `rules.js` at its top, or `rules.js` alone, whatever the content type
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses:
        "200":
          description: The current version, which has these bytes already
          content: {application/json: {schema: {$ref: "#/components/schemas/PublishedPackage"}}}
        "201":
          description: The new version
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PublishedPackage"}}}
        "409": {$ref: "#/components/responses/Refusal", description: "`type_taken`: the id is a built-in type's or a jar's"}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_rules`, with `problems`: it can't be loaded, or fails a short trial. `idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: packages
      tags: [Admin]
      summary: The types that were published as packages, withdrawn ones too
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of them, by id
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/PackageType"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/game-types/{id}/versions:
    get:
      operationId: packageVersions
      tags: [Admin]
      summary: A package's versions, newest first
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of versions
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/PackageVersion"}}
                  next: {$ref: "#/components/schemas/Next"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/game-types/{id}/current:
    post:
      operationId: chooseVersion
      tags: [Admin]
      summary: Choose the version that new games use, or withdraw the type
      description: Games that exist go on with their own version.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [rulesVersion], properties: {rulesVersion: {type: [integer, "null"], description: Null withdraws it}}}
            example: {rulesVersion: 1}
      responses:
        "200":
          description: The type's current version
          content:
            application/json:
              schema: {type: object, required: [id, rulesVersion], properties: {id: {type: string}, rulesVersion: {type: [integer, "null"]}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/game-types/{id}/upgrade:
    post:
      operationId: upgradeGames
      tags: [Admin]
      summary: Move a package's open games to a version
      description: A game moves if that version deals it alike, and makes the same board of its moves. The call may be repeated.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [rulesVersion], properties: {rulesVersion: {type: integer}}}
            example: {rulesVersion: 2}
      responses:
        "200":
          description: How many moved, and how many keep another version
          content:
            application/json:
              schema: {type: object, required: [upgraded, kept], properties: {upgraded: {type: integer}, kept: {type: integer}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/game-types/{id}/rehearsals:
    post:
      operationId: rehearse
      tags: [Admin]
      summary: Play steps by a package's rules, storing nothing
      description: What `hakem dev` shows. It stops at the first step that is refused or throws, or after ten seconds.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rulesVersion]
              properties:
                rulesVersion: {type: integer}
                players: {$ref: "#/components/schemas/PlayerCount"}
                options: {type: object, additionalProperties: true}
                seed: {type: [integer, "null"], default: 1}
                steps: {type: array, maxItems: 5000, items: {$ref: "#/components/schemas/PlayStep"}}
            example: {rulesVersion: 1, steps: [{seat: host, bot: easy}, {timeout: true}]}
      responses:
        "200":
          description: The game after the steps that stood
          content:
            application/json:
              schema:
                type: object
                required: [steps, views, console, problem]
                properties:
                  steps: {type: array, items: {$ref: "#/components/schemas/PlayStep"}, description: A bot's are the moves that it chose}
                  views:
                    type: object
                    description: By seat, and `spectator`. Empty if the deal failed
                    additionalProperties:
                      type: object
                      required: [game, events]
                      properties: {game: {$ref: "#/components/schemas/Game"}, events: {type: array, items: {$ref: "#/components/schemas/Event"}}}
                  console:
                    type: array
                    description: The last 1,000 lines
                    items: {type: object, required: [step, text], properties: {step: {type: integer, description: "From 0, and -1 for the deal"}, text: {type: string}}}
                  problem: {anyOf: [{$ref: "#/components/schemas/Problem"}, {type: "null"}]}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/trials:
    post:
      operationId: tryPackage
      tags: [Admin]
      summary: Play a package at random, storing nothing
      description: What `hakem test` reports. It stops at the first problem, and starts no game after ten seconds.
      parameters:
        - {name: games, in: query, schema: {type: integer, minimum: 1, maximum: 100000, default: 100}}
        - {name: seed, in: query, description: "The first game's, and each later one's is one more", schema: {type: integer, minimum: 0, maximum: 1000000000, default: 1}}
        - {name: players, in: query, description: Of the games that are counted, schema: {$ref: "#/components/schemas/PlayerCount"}}
        - {name: options, in: query, description: As JSON, schema: {type: string}}
      requestBody:
        required: true
        description: A zip with `rules.js` at its top, or `rules.js` alone, whatever the content type
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses:
        "200":
          description: What was played and found
          content:
            application/json:
              schema:
                type: object
                required: [id, games, moves, endings, tables, problems, console]
                properties:
                  id: {type: string}
                  games: {type: integer}
                  moves: {type: integer}
                  endings: {type: object, additionalProperties: {type: integer}, description: Games by their reason}
                  tables:
                    type: array
                    items:
                      type: object
                      required: [players, games, wins]
                      properties: {players: {type: integer}, games: {type: integer}, wins: {type: object, additionalProperties: {type: integer}, description: By seat}}
                  problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
                  console: {type: array, items: {type: string}, description: The first 200 lines}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_rules`: it can't be loaded"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/keys:
    post:
      operationId: createKey
      tags: [Admin]
      summary: Make a service key for a back end
      parameters: [{$ref: "#/components/parameters/key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [name], properties: {name: {type: string, minLength: 1, maxLength: 64}}}
            example: {name: League server}
      responses:
        "201":
          description: The key, whose secret is shown only now. A retry gets a second secret for the same key
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/NewServiceKey"}}}
        "422": {$ref: "#/components/responses/Refusal", description: "`idempotency_key_reused`"}
        default: {$ref: "#/components/responses/Refusal"}
    get:
      operationId: serviceKeys
      tags: [Admin]
      summary: The service keys in force, newest first
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of keys
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/ServiceKey"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/keys/{id}:
    delete:
      operationId: revokeKey
      tags: [Admin]
      summary: End a service key, and every token that it issued
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Revoked}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/tokens:
    post:
      operationId: issueToken
      tags: [Admin]
      summary: Sign in one of your own users, whose account is made on first use
      description: For service keys and admins. The token can't be refreshed, and ends with the key that issued it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [externalId]
              properties: {externalId: {$ref: "#/components/schemas/ExternalId"}, name: {$ref: "#/components/schemas/Name"}}
            example: {externalId: customer-7, name: Ada}
      responses:
        "200": {$ref: "#/components/responses/SignIn"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/levels/{id}:
    patch:
      operationId: editLevel
      tags: [Admin]
      summary: Rename a level, or list or unlist it
      description: Games that were dealt the level keep its board and its old name.
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {name: {type: string, minLength: 1, maxLength: 200}, listed: {type: [boolean, "null"]}}}
            example: {listed: true}
      responses:
        "200":
          description: The level
          content: {application/json: {schema: {$ref: "#/components/schemas/Level"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/levels:
    get:
      operationId: allLevels
      tags: [Admin]
      summary: The catalogue with its unlisted levels; for service keys too
      parameters:
        - {name: difficulty, in: query, schema: {$ref: "#/components/schemas/Difficulty"}}
        - {name: listed, in: query, schema: {type: boolean}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of levels
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Level"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      operationId: importLevels
      tags: [Admin]
      summary: Import a level file, all or nothing
      description: |
        The file may have a byte-order mark, UTF-16, comments, trailing commas and unrelated fields. A misspelt key is refused.
        Comments are `//`, `/* */` or `#`. UTF-32 is read too, but a legacy code page is refused by its line. A key may differ
        in case or separators, as `Target_Piece_Count` does. A saved page of `GET /api/levels` is a level file.

        If a level is malformed, has a blocked word, starts solved or isn't proved solvable, the reply lists up to 2,000 such
        problems. A node runs one import at a time, lets four wait, and answers more with a 429.

        Two levels are the same if their capacities, pieces and goal are. One that the catalogue already has keeps its id,
        number, name and listing.
      parameters:
        - {name: listed, in: query, schema: {type: boolean, default: true}, description: Whether players see the levels that it adds}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LevelFile"}
            example: {name: Two tubes, targetPieceCount: 1, tubes: [{capacity: 3, initialPieces: [4, 2]}, {capacity: 3, initialPieces: [2]}]}
      responses:
        "201":
          description: The levels, in the file's order
          content:
            application/json:
              schema:
                type: object
                required: [items, added]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Level"}}
                  added: {type: array, items: {type: string}, description: The ids of those that the catalogue lacked}
        "422": {$ref: "#/components/responses/Refusal", description: "`invalid_level`"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/audit:
    get:
      operationId: audit
      tags: [Admin]
      summary: What admins have done, newest first
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of actions
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/AdminAction"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/webhooks:
    get:
      operationId: webhookBacklog
      tags: [Admin]
      summary: Undelivered reports, oldest first
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of reports
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Report"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Refusal"}
  /api/admin/metrics:
    get:
      operationId: metrics
      tags: [Admin]
      summary: The main figures of the node that answers
      responses:
        "200":
          description: The figures
          content: {application/json: {schema: {$ref: "#/components/schemas/Metrics"}}}
        default: {$ref: "#/components/responses/Refusal"}

webhooks:
  game.started:
    post:
      operationId: gameStarted
      summary: The game as it started, if `hakem.webhooks.events` names this
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [type, timestamp, data]
              properties:
                type: {type: string, enum: [game.started]}
                timestamp: {$ref: "#/components/schemas/Time"}
                data: {$ref: "#/components/schemas/Game"}
      responses:
        2XX: {description: Delivered. Anything else is retried}
  game.turn:
    post:
      operationId: gameTurn
      summary: A version that has waited on a seat for `hakem.webhooks.turn-after`, if `hakem.webhooks.events` names this
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [type, timestamp, data]
              properties:
                type: {type: string, enum: [game.turn]}
                timestamp: {$ref: "#/components/schemas/Time"}
                data: {$ref: "#/components/schemas/Game"}
      responses:
        2XX: {description: Delivered. Anything else is retried}
  tournament.finished:
    post:
      operationId: tournamentFinished
      summary: A tournament with its final standings, if `hakem.webhooks.events` names this
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [type, timestamp, data]
              properties:
                type: {type: string, enum: [tournament.finished]}
                timestamp: {$ref: "#/components/schemas/Time"}
                data: {$ref: "#/components/schemas/Tournament"}
      responses:
        2XX: {description: Delivered. Anything else is retried}
  game.finished:
    post:
      operationId: gameFinished
      summary: Posted at least once for each finished game, and signed as Standard Webhooks specifies
      description: |
        `webhook-id` is `msg_ID` here and for a tournament, `msg_ID_started` for a start, and `msg_ID_turn_VERSION` for a turn.
        `webhook-signature` is `v1,` and the base64 HMAC-SHA256 of `ID.TIMESTAMP.BODY`, keyed with the secret's decoded bytes.
        `webhook-timestamp` is the attempt's time in Unix seconds, and the body's `timestamp` is that of the game's version.
        Players are read at each attempt, so one who has been erased by then has neither `name` nor `externalId`.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [type, timestamp, data]
              properties:
                type: {type: string, enum: [game.finished]}
                timestamp: {$ref: "#/components/schemas/Time"}
                data: {$ref: "#/components/schemas/Game"}
      responses:
        2XX: {description: Delivered. Anything else is retried}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "`POST /api/auth/guest` gives one. A back end uses a service key."}

  parameters:
    dataKey: {name: key, in: path, required: true, schema: {type: string, minLength: 1, maxLength: 128}, example: progress}
    ifMatch: {name: If-Match, in: header, description: The `ETag` that was read, schema: {type: string}}
    as: {name: as, in: query, description: "For admins, and audited: a decided game as this seat saw it at the time", schema: {$ref: "#/components/schemas/AnySeat"}}
    id: {name: id, in: path, required: true, schema: {type: string}}
    invite: {name: invite, in: query, description: Of a private game, schema: {type: string}}
    limit: {name: limit, in: query, description: "Cut to 200. A page of games or events ends early past 1 MiB, so go by `next`", schema: {type: integer, minimum: 1, default: 50}}
    cursor: {name: cursor, in: query, description: The last page's `next`, schema: {type: string}}
    status: {name: status, in: query, description: "One, or several with commas", schema: {type: string}}
    gameType: {name: gameType, in: query, schema: {type: string}}
    lobby: {name: lobby, in: query, description: "Without it, every lobby", schema: {type: string}}
    player: {name: player, in: query, description: "An id, or `me`, which adds your private games", schema: {type: string}}
    started: {name: started, in: query, description: "Only games that have started, or only rooms that never have", schema: {type: boolean}}
    myTurn: {name: myTurn, in: query, description: "With `player`, only the games that wait for that player's move", schema: {type: boolean}}
    maxPlayers: {name: maxPlayers, in: query, description: Only games of at most so many seats, schema: {type: integer, minimum: 1}}
    key: {name: Idempotency-Key, in: header, schema: {$ref: "#/components/schemas/Key"}}

  headers:
    Replayed: {description: "`true` when the key's command had been stored before", schema: {type: string}}

  requestBodies:
    Credentials:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name, password]
            properties: {name: {$ref: "#/components/schemas/Name"}, password: {$ref: "#/components/schemas/Password"}}
          example: {name: Nehir, password: seven tall tubes}
    Remark:
      content:
        application/json:
          schema: {type: object, properties: {note: {$ref: "#/components/schemas/Note"}}}
          example: {note: Stalled on purpose}

  responses:
    Saved:
      description: The saved JSON
      headers:
        ETag: {description: New at each write, schema: {type: string}}
        Read-Only: {description: Whether only a back end may change it, schema: {type: boolean}}
      content: {application/json: {schema: {}}}
    Refusal:
      description: |
        Any route may answer 400 `invalid_request`, 401 `unauthenticated`, 403 `forbidden`, `not_a_player` or `banned`,
        405 `method_not_allowed`, 413 `too_large`, 429 `rate_limited`, 500 `internal_error` or 503 `unavailable`. After
        a 503 a command may or may not be stored, so retry it with the same key.
      headers: {Retry-After: {description: "Seconds, with a 429 or a 503", schema: {type: integer}}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    NotFound:
      description: "`not_found`, also for a private game that you may not see"
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    SignIn:
      description: A token that lasts 30 days, and whose it is
      content:
        application/json:
          schema:
            type: object
            required: [token, player]
            properties: {token: {type: string}, player: {$ref: "#/components/schemas/Player"}}
    Game:
      description: The game
      content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
    Games:
      description: A page of games
      content:
        application/json:
          schema:
            type: object
            required: [items, next]
            properties:
              items: {type: array, items: {$ref: "#/components/schemas/Game"}}
              next: {$ref: "#/components/schemas/Next"}
    Tournament:
      description: The tournament
      content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}
    Search:
      description: The search
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {type: string, enum: [idle, queued, matched]}
              game: {$ref: "#/components/schemas/Game"}
              ticket:
                type: object
                required: [gameType, lobby, queuedAt]
                properties:
                  gameType: {type: string}
                  lobby: {type: string}
                  players: {type: integer}
                  options: {type: [object, "null"], additionalProperties: true, description: Null for the defaults}
                  queuedAt: {$ref: "#/components/schemas/Time"}
              interruptedBy: {type: string, description: The live game whose start dropped your ticket}
          example: {status: queued}
    Trip:
      description: The trip
      content: {application/json: {schema: {$ref: "#/components/schemas/Trip"}}}
    Member:
      description: The player
      content: {application/json: {schema: {$ref: "#/components/schemas/Member"}}}

  schemas:
    Time: {type: string, format: date-time}
    TimeOrNull: {type: [string, "null"], format: date-time}
    Next: {type: [string, "null"], description: The cursor of the next page; null on the last}
    Name: {type: string, minLength: 1, maxLength: 32}
    Password: {type: string, format: password, minLength: 8, maxLength: 128}
    Lobby: {type: string, minLength: 1, maxLength: 64, default: main}
    Note: {type: string, maxLength: 1000, description: For the audit log}
    Key: {type: string, minLength: 1, maxLength: 64, description: Makes a retry safe}
    Seat: {type: string, enum: [host, guest]}
    SeatOrNull: {type: [string, "null"], enum: [host, guest, null]}
    AnySeat: {type: string, enum: [host, guest, seat3, seat4, seat5, seat6, seat7, seat8, seat9, seat10, seat11, seat12, seat13, seat14, seat15, seat16]}
    AnySeatOrNull: {type: [string, "null"], enum: [host, guest, seat3, seat4, seat5, seat6, seat7, seat8, seat9, seat10, seat11, seat12, seat13, seat14, seat15, seat16, null]}
    PlayerCount: {type: integer, minimum: 1, maximum: 16}
    Role: {type: string, enum: [player, admin, bot]}
    Status: {type: string, enum: [waiting, active, finishing, finished]}
    AnyStatus: {type: string, description: A game's or a tournament's, enum: [waiting, active, finishing, finished, cancelled]}
    Visibility: {type: string, enum: [public, private]}
    DrawAction: {type: string, enum: [offer, accept, reject, cancel]}
    Difficulty: {type: string, enum: [easy, medium, hard]}

    Seen:
      description: The last version that the player had seen. If a deadline has passed for their seat since, the move is refused as `stale_move`
      type: [integer, "null"]
      minimum: 0
    Error:
      type: object
      description: |
        An outside provider's token that fails is a 401 with one of these:

        | `check` | Requires |
        |---|---|
        | `provider`, `format` | a configured provider, and a signed JWT |
        | `typ` | `JWT` or `at+jwt`, with or without `application/`, or none |
        | `alg` | RS, PS or ES at 256, 384 or 512, or `EdDSA` or `Ed25519` with an Ed25519 key; never HMAC |
        | `kid`, `signature` | a key at `jwks-uri` that signed it |
        | `iss` | exactly `issuer`, down to a trailing slash |
        | `aud` | `audience`; a token with no `aud` and the `token_use` `access` (Cognito's) has it as `client_id` |
        | `exp`, `nbf` | an `exp`, with no leeway; `nbf` has 60 s |
        | `sub` | up to 255 characters |
        | `iat` | a time after its account's erasure |
      required: [error, code]
      properties:
        error: {type: string, description: "For people, in the server's language that best suits `Accept-Language`"}
        code:
          type: string
          x-may-grow: true
          enum: [invalid_request, invalid_game_status, unauthenticated, invalid_credentials, not_a_player, forbidden, banned,
            not_found, method_not_allowed, invalid_status_transition, game_full, seat_taken, game_started, server_result_pending,
            not_your_turn, no_draw_offer, opponent_present, tournament_full, name_taken, password_configured, too_many_words, too_many_games, move_limit, too_large, illegal_move, invalid_level,
            opponent_gone, chat_closed, too_few_players, stale_move, rules_changed, invalid_rules, type_taken, precondition_failed, idempotency_key_reused, rate_limited, internal_error, unavailable]
        field: {type: string, description: The dotted path of what is at fault}
        reason: {type: string, description: The game's own word for an illegal move}
        fromStatus: {$ref: "#/components/schemas/AnyStatus"}
        toStatus: {$ref: "#/components/schemas/AnyStatus"}
        version: {type: integer, description: Of the timeout that made a move stale}
        gameId: {type: string, description: Of the rematch that has started without the caller}
        retryAfter: {type: integer, description: Seconds}
        check: {type: string, description: "The check that an outside provider's token failed, such as `iss`"}
        errorId: {type: string, description: Also in the server's log}
        problems:
          type: array
          description: A level's have `level` and `field`. A package's are each a `Problem`
          items:
            type: object
            required: [message]
            properties:
              level: {type: [string, number, "null"], description: "Its id in the file, or else its position from 1"}
              field: {type: [string, "null"]}
              message: {type: string}
              kind: {type: string}
              stack: {type: [string, "null"]}
              seed: {type: [integer, "null"]}
              players: {type: [integer, "null"]}
              steps: {type: [array, "null"], items: {$ref: "#/components/schemas/PlayStep"}}
        type: {type: string, enum: [error], description: On the socket}
        id: {$ref: "#/components/schemas/MessageId"}
        httpStatus: {type: integer, description: On the socket}
      examples:
        - {error: "Invalid game status transition (finished -> active): the game is over", code: invalid_status_transition, fromStatus: finished, toStatus: active}

    Player:
      type: object
      description: |
        An outside provider's user is named by the first claim that shows of `name` and `preferred_username`, and then of
        `display_name`, `name`, `full_name`, `preferred_username`, `user_name` and `username` in `user_metadata`. A claim with
        an email address in it is passed over, and only the top-level `name` may have an `@` at all.
      required: [id, name, role, anonymous]
      properties: {id: {type: string}, name: {type: string}, role: {$ref: "#/components/schemas/Role"}, anonymous: {type: boolean}}
      examples: [{id: u7HqN2cWp5LbXe, name: Ada, role: player, anonymous: true}]
    Profile:
      type: object
      required: [id, name, role, anonymous, records]
      properties:
        id: {type: string}
        name: {type: string}
        role: {$ref: "#/components/schemas/Role"}
        anonymous: {type: boolean}
        records:
          type: object
          description: By game type
          additionalProperties:
            type: object
            required: [wins, losses, draws, rating, deviation, rated]
            properties: {wins: {type: integer}, losses: {type: integer}, draws: {type: integer}, rating: {type: number}, deviation: {type: number}, rated: {type: boolean}}
    NewChatMessage:
      type: object
      description: |
        It has one of the two. A text has up to 300 characters on one line, and no blocked word. An emote is up to 32 of `a-z`,
        `0-9`, `_` and `-`, so a client can have pictures of its own, and should show only those that it knows.
      properties:
        text: {type: string, minLength: 1, maxLength: 300}
        emote: {type: string, pattern: "^[a-z0-9_-]{1,32}$", description: "Any name. The browser client shows `hello`, `good_luck`, `well_played`, `wow`, `oops`, `thanks` and `good_game`"}
    ChatMessage:
      type: object
      required: [id, player, room, text, emote, at]
      properties:
        id: {type: integer, format: int64, description: It grows with each of a game's messages}
        player: {$ref: "#/components/schemas/Occupant"}
        room: {type: string, enum: [players, watchers], description: "`players` if its author had a seat"}
        text: {type: [string, "null"]}
        emote: {type: [string, "null"]}
        at: {$ref: "#/components/schemas/Time"}
    Friend:
      type: object
      required: [player, mutual, online]
      properties:
        player: {$ref: "#/components/schemas/Occupant"}
        mutual: {type: boolean, description: Whether they have added you too}
        online: {type: [boolean, "null"], description: "Whether they have a socket open; null unless it is mutual"}
    BlockedPlayer:
      type: object
      required: [player]
      properties: {player: {$ref: "#/components/schemas/Occupant"}}
    Notice:
      type: object
      description: |
        | `kind` | When |
        |---|---|
        | `challenge`, `rematch` | a game is offered |
        | `challenge_ended`, `rematch_ended` | that offer has ended without the player |
        | `matched`, `seated`, `started` | matchmaking has made a game, one was arranged, or any other with an opponent has started |
        | `your_turn` | a slow game awaits the player. A live game gives one only when it has waited 3 s for them alone, and they are away |
        | `game_over` | a game with an opponent has ended, or the player's offer was declined or has expired |
        | `tournament_round` | a round is paired. An arena has only `seated` |
        | `friend` | somebody has added the player |
        | `moderation` | an admin has renamed the player, or annulled a game of theirs |
      required: [id, kind, at, read, open, gameId, gameType, from]
      properties:
        id: {type: integer, format: int64}
        kind:
          type: string
          description: >-
            `challenge`, `challenge_ended`, `rematch`, `rematch_ended`, `seated`, `matched`, `started`, `your_turn`, `game_over`,
            `tournament_round`, `friend` or `moderation`. A release may add others.
        at: {$ref: "#/components/schemas/Time"}
        read: {type: boolean}
        open: {type: boolean, description: "Whether it still waits for the player: the offer stands, the game goes on, or the turn is theirs"}
        gameId: {type: [string, "null"]}
        gameType: {type: [string, "null"]}
        from:
          type: [object, "null"]
          description: The other player, or the first of them
          required: [id, name]
          properties: {id: {type: string}, name: {type: [string, "null"]}}
        version: {type: integer, description: The game's at the time}
        players: {type: integer, description: How many are seated at a start}
        slow: {type: boolean}
        arranged: {type: boolean}
        startsAt: {$ref: "#/components/schemas/Time"}
        rematchOf: {type: string}
        result: {type: string, enum: [win, draw, loss, void], description: The player's own}
        reason: {type: string, description: Why the game or the offer ended}
        tournamentId: {type: string}
        round: {type: integer}
        bye: {type: boolean}
        mutual: {type: boolean, description: Whether each of two friends has added the other}
        action: {type: string, description: "What an admin did: `renamed` or `annulled`"}
        name: {type: [string, "null"], description: A renamed player's present name}
    SavedKey:
      type: object
      required: [key, etag, readOnly, bytes, updatedAt]
      properties: {key: {type: string}, etag: {type: string}, readOnly: {type: boolean}, bytes: {type: integer}, updatedAt: {$ref: "#/components/schemas/Time"}}
    Rank:
      type: object
      required: [rank, player, rating, deviation, rated, provisional, wins, losses, draws]
      properties:
        rank: {type: integer}
        player: {$ref: "#/components/schemas/Player"}
        rating: {type: number}
        deviation: {type: number}
        rated: {type: boolean, description: False until the player's first rated game}
        provisional: {type: boolean, description: Whether the deviation is over 110}
        wins: {type: integer}
        losses: {type: integer}
        draws: {type: integer}
    GameRatings:
      type: object
      required: [annulled, changes]
      properties:
        annulled: {type: boolean}
        changes:
          type: [object, "null"]
          description: By seat. Null where the game changed no rating, or its changes were never stored. They stay once it is annulled
          additionalProperties: {type: object, required: [before, after], properties: {before: {type: number}, after: {type: number}}}
    RatedGame:
      type: object
      required: [gameId, gameType, at, before, after, annulled]
      properties:
        gameId: {type: [string, "null"], description: Null for a private game that you may not see}
        gameType: {type: string}
        at: {$ref: "#/components/schemas/Time"}
        before: {type: number}
        after: {type: number}
        annulled: {type: boolean}
    ReportReason: {type: string, enum: [cheating, name, chat, other]}
    NewReport:
      type: object
      required: [playerId, reason]
      properties:
        playerId: {type: string}
        gameId: {type: string, description: "A game in which that player has a seat, or has said something that you can read"}
        messageId: {type: [integer, "null"], format: int64, description: "Their message in that game's chat; by default the last"}
        reason: {$ref: "#/components/schemas/ReportReason"}
        note: {type: string, maxLength: 1000}
    FiledReport:
      type: object
      required: [id, playerId, gameId, reason]
      properties: {id: {type: string}, playerId: {type: string}, gameId: {type: [string, "null"]}, reason: {$ref: "#/components/schemas/ReportReason"}}
    PlayerReport:
      type: object
      description: |
        The server files one itself for a quick solve of Number Sort, timed from the start of the game. `too_fast` is a solve
        within 240 ms for each move of par after the first, such as 0.96 s at par 5. `no_thought` is within 500 ms for each move
        of par with no move wasted, on a level of par 8 or more that was dealt and not chosen. The gaps between moves don't
        count, since a reconnect delivers moves in a burst, and an outage's time is not taken off.
      required: [id, status, reason, playerId, player, banned, reportedName, gameId, game, finding, reporters, filings, createdAt, updatedAt]
      properties:
        id: {type: string}
        status: {type: string, enum: [open, closed]}
        resolution: {type: [string, "null"], x-may-grow: true, enum: [dismissed, renamed, banned, annulled, null]}
        reason: {$ref: "#/components/schemas/ReportReason"}
        playerId: {type: string}
        player: {$ref: "#/components/schemas/Occupant"}
        banned: {type: boolean}
        reportedName: {type: [string, "null"], description: "In a report of a name, the name as it was then"}
        gameId: {type: [string, "null"]}
        game: {anyOf: [{$ref: "#/components/schemas/Game"}, {type: "null"}]}
        finding:
          type: [object, "null"]
          description: What the server measured, if it filed the report itself
          required: [rule, par, moves, millis, limitMillis]
          properties:
            rule: {type: string, x-may-grow: true, enum: [too_fast, no_thought]}
            par: {type: integer}
            moves: {type: integer}
            millis: {type: integer, description: From the start of the game to the solve}
            limitMillis: {type: integer, description: The least that the rule lets pass}
        messageId: {type: [integer, "null"], format: int64, description: "In a report of chat, the message"}
        chat: {type: array, description: "The player's message, and up to ten on each side that the reporter could read, oldest first", items: {$ref: "#/components/schemas/ChatMessage"}}
        reporters: {type: integer, description: How many players have filed it}
        filings:
          type: array
          description: The first 20 of them
          items:
            type: object
            required: [by, note, at]
            properties: {by: {$ref: "#/components/schemas/Occupant"}, note: {type: [string, "null"]}, at: {$ref: "#/components/schemas/Time"}}
        createdAt: {$ref: "#/components/schemas/Time"}
        updatedAt: {$ref: "#/components/schemas/Time"}
    BlockedWord:
      type: object
      required: [id, word, anywhere]
      properties: {id: {type: string}, word: {type: string}, anywhere: {type: boolean, description: Whether it is refused inside a longer word too}}
    PasswordLink:
      type: object
      required: [token, path, expiresAt]
      properties: {token: {type: string}, path: {type: string, description: The browser client's page for it}, expiresAt: {$ref: "#/components/schemas/Time"}}
    Member:
      type: object
      required: [id, name, role, anonymous, banned, createdAt]
      properties:
        id: {type: string}
        name: {type: string}
        role: {$ref: "#/components/schemas/Role"}
        anonymous: {type: boolean}
        banned: {type: boolean}
        externalId: {type: [string, "null"]}
        createdAt: {$ref: "#/components/schemas/Time"}
    Occupant:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: [string, "null"], description: Null once the account is erased}
        externalId: {type: [string, "null"], description: "In webhooks only: the outside provider's `sub`"}
    Seats:
      type: object
      description: A waiting room has all its seats, null where one is free. A game that has started has those that are taken.
      required: [host, guest]
      properties:
        host: {$ref: "#/components/schemas/Occupant"}
        guest: {anyOf: [{$ref: "#/components/schemas/Occupant"}, {type: "null"}]}
      additionalProperties: {anyOf: [{$ref: "#/components/schemas/Occupant"}, {type: "null"}]}

    Problem:
      type: object
      description: What is wrong with a package
      required: [kind, message]
      properties:
        message: {type: string}
        kind: {type: string, x-may-grow: true, enum: [package, load, throw, endless, replay, leak, rules]}
        stack: {type: [string, "null"], description: "V8's frames in `rules.js`"}
        seed: {type: [integer, "null"], description: Of the trial's game that showed it}
        players: {type: [integer, "null"]}
        steps: {type: [array, "null"], items: {$ref: "#/components/schemas/PlayStep"}}
    PlayStep:
      type: object
      description: A `seat` with its `move`, `bot` or `resign`, or else `timeout` alone
      properties:
        seat: {$ref: "#/components/schemas/AnySeat"}
        move: {type: object, additionalProperties: true}
        bot: {type: string, enum: [easy, medium, hard]}
        resign: {type: boolean}
        timeout: {type: boolean}
    PublishedPackage:
      type: object
      required: [id, rulesVersion, hash]
      properties: {id: {type: string}, rulesVersion: {type: integer}, hash: {type: string, description: SHA-256 of the bytes that were sent}}
    PackageType:
      type: object
      required: [id, name, rulesVersion, versions]
      properties:
        id: {type: string}
        name: {type: string}
        rulesVersion: {type: [integer, "null"], description: "The current one, and null while the type is withdrawn"}
        versions: {type: integer}
    PackageVersion:
      type: object
      required: [rulesVersion, hash, publishedAt, current, openGames]
      properties:
        rulesVersion: {type: integer}
        hash: {type: string}
        publishedAt: {$ref: "#/components/schemas/Time"}
        current: {type: boolean}
        openGames: {type: integer, description: Waiting or active}
    GameType:
      type: object
      required: [id, name, solo, bot, rated, defaultOptions]
      properties:
        id: {type: string}
        name: {type: string}
        rulesVersion: {type: integer}
        solo: {type: boolean}
        bot: {type: boolean}
        rated: {type: boolean}
        playerCounts: {type: array, items: {$ref: "#/components/schemas/PlayerCount"}}
        defaultOptions: {type: object, additionalProperties: true}
        board: {type: [string, "null"], description: "The address of a plugin's own `board.js`, or else of its `index.html`"}
        boardInfo: {type: [object, "null"], additionalProperties: true, description: "A plugin's `board.json`: its words, its picture and the form for its options"}
    NewGame:
      type: object
      properties:
        gameType: {type: string, default: number-sort}
        options:
          type: object
          description: "`NumberSortOptions`, `ChessOptions`, `ScoreDuelOptions`, `TripDraftOptions` or a plugin's, by `gameType`"
          additionalProperties: true
        visibility: {$ref: "#/components/schemas/Visibility"}
        lobby: {$ref: "#/components/schemas/Lobby"}
        metadata: {type: object, additionalProperties: true, description: "Up to 1 KiB, and only echoed"}
        opponent: {type: string, enum: [human, bot, none], default: human}
        minPlayers: {$ref: "#/components/schemas/PlayerCount", description: "Alone, it sets both. With neither, two, or else the fewest that the type takes"}
        maxPlayers: {$ref: "#/components/schemas/PlayerCount", description: "Alone, the least is the type's, and at least two"}
        botLevel: {type: string, enum: [easy, medium, hard], default: medium}
        challenge: {type: string, description: "A player's id: the room is then private and of two, and its other seat is kept for them. 403 if they have blocked you"}
        expiresInSeconds: {type: integer, minimum: 1, maximum: 1209600, description: How long the room waits}
    ArrangedGame:
      type: object
      required: [players]
      properties:
        gameType: {type: string, default: number-sort}
        options: {type: object, additionalProperties: true, description: The game type's own}
        visibility: {$ref: "#/components/schemas/Visibility"}
        lobby: {$ref: "#/components/schemas/Lobby"}
        metadata: {type: object, additionalProperties: true, description: "Up to 1 KiB, and only echoed"}
        players:
          type: array
          description: "By seat. Each is `{id}` or `{externalId, name}`"
          minItems: 1
          maxItems: 16
          items:
            type: object
            properties: {id: {type: string}, externalId: {$ref: "#/components/schemas/ExternalId"}, name: {$ref: "#/components/schemas/Name"}}
        rated: {type: boolean, default: false}
        startsAt: {$ref: "#/components/schemas/Time", description: "From a minute ago to 366 days ahead. Without it, the game starts at once"}
    TournamentFormat: {type: string, enum: [knockout, swiss, round_robin, arena]}
    NewTournament:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64}
        gameType: {type: string, default: number-sort}
        options: {type: object, additionalProperties: true, description: The game type's own}
        lobby: {$ref: "#/components/schemas/Lobby"}
        visibility: {$ref: "#/components/schemas/Visibility"}
        format: {$ref: "#/components/schemas/TournamentFormat"}
        rounds: {type: integer, minimum: 1, maximum: 64, description: "Swiss only. Without it, enough to find a winner"}
        tableSize: {type: integer, minimum: 2, maximum: 16, default: 2, description: "In a Swiss, any number that the game type takes"}
        lateJoin: {type: [boolean, "null"], description: "Whether a Swiss takes entrants until its last round is paired. An arena always does"}
        durationSeconds: {type: integer, minimum: 10, maximum: 86400, description: "An arena needs it, and no other format takes it"}
        bestOf: {type: integer, minimum: 1, maximum: 7, default: 1, description: "1, 3, 5 or 7. Knockout only"}
        maxEntrants: {type: integer, minimum: 2, maximum: 512, description: "64 by default. A round robin takes 32 at most"}
        startsAt: {$ref: "#/components/schemas/Time", description: "From a minute ago to 366 days ahead. Without it, the organiser starts it"}
        breakSeconds: {type: [integer, "null"], minimum: 0, maximum: 3600, description: "The countdown before each game: 20 by default, and 0 in an arena"}
        rated: {type: boolean, default: false, description: For admins and keys}
    Tournament:
      type: object
      required: [id, name, gameType, options, lobby, visibility, invite, format, rounds, bestOf, maxEntrants, startsAt, breakSeconds,
        rated, organiser, status, paused, round, entrantCount, entrants, matches, createdAt, finishedAt]
      properties:
        id: {type: string}
        name: {type: string}
        gameType: {type: string}
        options: {type: object, additionalProperties: true}
        lobby: {type: string}
        visibility: {$ref: "#/components/schemas/Visibility"}
        invite: {type: [string, "null"], description: Of a private tournament and of all its games}
        format: {$ref: "#/components/schemas/TournamentFormat"}
        rounds: {type: [integer, "null"], description: "Known at the start, unless it was given. Null in an arena"}
        bestOf: {type: integer}
        tableSize: {type: integer}
        lateJoin: {type: boolean}
        durationSeconds: {type: [integer, "null"]}
        endsAt: {$ref: "#/components/schemas/TimeOrNull", description: When an arena that has started pairs no more}
        endReason: {type: [string, "null"], description: "Of one that finished early: `no_pairing`, `too_few_players`, or an arena's `match_limit`"}
        maxEntrants: {type: integer}
        startsAt: {$ref: "#/components/schemas/TimeOrNull"}
        breakSeconds: {type: integer}
        rated: {type: boolean}
        organiser: {$ref: "#/components/schemas/Occupant"}
        status: {type: string, enum: [waiting, active, finished, cancelled]}
        cancelReason: {type: [string, "null"], description: "Of a cancelled one: `called_off`, `too_few_players` at its `startsAt`, or `expired` unstarted"}
        paused: {type: boolean}
        round: {type: integer, description: "From 1, and 0 before the start"}
        entrantCount: {type: integer}
        entrants: {type: [array, "null"], description: The best first. Null in a list, items: {$ref: "#/components/schemas/Entrant"}}
        matches: {type: [array, "null"], description: "Null in a list. In a push or an action's reply, an arena has only its open matches and its latest 500", items: {$ref: "#/components/schemas/TournamentMatch"}}
        opponents: {type: array, description: "Only in the socket's view `mine`: the others in its matches", items: {$ref: "#/components/schemas/TournamentOpponent"}}
        createdAt: {$ref: "#/components/schemas/Time"}
        finishedAt: {$ref: "#/components/schemas/TimeOrNull"}
    Entrant:
      type: object
      required: [player, rank, points, tiebreak, withdrawn, seed]
      properties:
        player: {$ref: "#/components/schemas/Occupant"}
        rank: {type: integer}
        points: {type: number}
        tiebreak: {type: number, description: "Buchholz in a Swiss, Sonneborn-Berger in a round robin, wins in an arena"}
        onPodium: {type: boolean, description: "Once it is finished: in the first three places, and played to the end"}
        withdrawn: {type: boolean}
        disqualified: {type: boolean, description: True once removed or banned. They rank after everyone else}
        tag: {type: [string, "null"], description: "To show after the name, when another entrant has the same one"}
        seed: {type: [integer, "null"]}
    TournamentOpponent:
      type: object
      required: [player, tag]
      properties: {player: {$ref: "#/components/schemas/Occupant"}, tag: {type: [string, "null"]}, disqualified: {type: boolean}}
    Correction:
      type: object
      required: [round, board]
      properties:
        round: {type: integer}
        board: {type: integer}
        winner: {type: [string, "null"], description: "A player's id, or null for a draw"}
        places: {type: array, description: "Instead of `winner`, and needed for a table of over two: its ids by place, the best first", items: {type: array, items: {type: string}}}
        note: {type: string, maxLength: 1000, description: Shown to everyone}
    TournamentMatch:
      type: object
      required: [round, board, players, gameIds, winner, drawn, done, score, startsAt]
      properties:
        round: {type: integer}
        board: {type: integer, description: "From 0. In a knockout, boards 2n and 2n + 1 lead to board n. An arena's matches are all of round 1"}
        players: {type: array, description: "The whole table's ids, the first game's host first. One for a bye", items: {type: string}}
        gameIds: {type: array, items: {type: string}}
        winner: {type: [string, "null"]}
        drawn: {type: boolean, description: "A match that is done, with no winner and no draw, was lost by both"}
        done: {type: boolean}
        how: {type: [string, "null"], description: "`played`, `forfeit`, `double_forfeit`, `bye` or `ruled`. Null until it is done"}
        score: {type: array, description: "Each player's points from its games or, at a larger table or after a correction, from the match", items: {type: number}}
        places: {type: [array, "null"], description: "Of a table of over two that is done: its ids by place, the best first", items: {type: array, items: {type: string}}}
        note: {type: [string, "null"], description: Of a correction}
        startsAt: {$ref: "#/components/schemas/TimeOrNull", description: "Of its latest game. Null while a pause holds up its next"}
    Presence:
      type: object
      required: [online, watchers]
      properties:
        online: {type: array, description: The seats that have a signed-in socket subscribed, items: {$ref: "#/components/schemas/AnySeat"}}
        watchers: {type: integer, description: The other subscriptions}
        absentAt: {type: object, description: "Over HTTP: by seat, when it is absent if nothing changes", additionalProperties: {$ref: "#/components/schemas/Time"}}
    Move:
      type: object
      description: "`NumberSortMove`, `ChessMove`, `ScoreDuelMove`, `TripDraftMove` or a plugin's, by the game's type"
      additionalProperties: true
    Game:
      type: object
      description: |
        In `standings`, a seat that drops out ranks below all who stay, and above those who went before it. But a team shares
        one rank, and a seat that has finished its part keeps its place. Ranks count sides, so two teams are 1, 1, 2, 2, while a
        tie among four players may be 1, 2, 2, 4.

        `state` is also null when the game's rules are missing or fail. `deadline` is when time next runs out, or when the room
        expires.
      required: [id, gameType, status, version, lobby, visibility, invite, rated, metadata, seats, options, state,
        rematchOf, deadline, result, createdAt, startedAt, updatedAt, finishedAt]
      properties:
        id: {type: string}
        gameType: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        version: {type: integer, description: "1 at creation, and one more with each event"}
        lobby: {type: string}
        visibility: {$ref: "#/components/schemas/Visibility"}
        invite: {type: [string, "null"], description: "Of a private game, for its players and admins"}
        rated: {type: boolean}
        metadata: {type: [object, "null"], additionalProperties: true}
        rulesVersion: {type: integer}
        minPlayers: {$ref: "#/components/schemas/PlayerCount"}
        maxPlayers: {$ref: "#/components/schemas/PlayerCount"}
        seats: {$ref: "#/components/schemas/Seats"}
        teams: {type: [object, "null"], description: "Each seat's team, from 1. A waiting room, except in lists, has those that it will have if it fills", additionalProperties: {type: integer}}
        toAct: {type: [array, "null"], description: "The seats whose move is awaited; null where the type doesn't say", items: {$ref: "#/components/schemas/AnySeat"}}
        out: {type: array, description: "The seats that have dropped out, the earliest first", items: {$ref: "#/components/schemas/AnySeat"}}
        standings:
          type: [array, "null"]
          description: The best first. Null until the game is decided, and when it is void
          items:
            type: object
            required: [seat, rank, team]
            properties: {seat: {$ref: "#/components/schemas/AnySeat"}, rank: {type: integer}, team: {type: [integer, "null"]}}
        options: {type: object, additionalProperties: true, description: The game type's own}
        state: {description: "The game type's own, as the caller may see it. Null before the start, and in lists"}
        drawOffer: {$ref: "#/components/schemas/SeatOrNull"}
        rematchOf: {type: [string, "null"]}
        arrangedBy: {type: [string, "null"], description: "The key or admin that seated its players, and so wrote its `metadata`"}
        tournamentId: {type: [string, "null"]}
        startsAt: {$ref: "#/components/schemas/TimeOrNull"}
        deadline: {$ref: "#/components/schemas/TimeOrNull"}
        slow: {type: boolean, description: "Whether it is active and its deadline has ever been over three hours away, as in chess by the day"}
        challenged: {type: [string, "null"], description: The id of the player whom its host has challenged}
        stalled: {type: boolean, description: "Whether its rules have failed at its deadline. It waits a day for a fix, and any player's `finish` ends it as void"}
        result:
          type: [object, "null"]
          required: [outcome, reason]
          properties:
            outcome: {type: string, enum: [win, draw, loss, void]}
            winner: {$ref: "#/components/schemas/AnySeatOrNull"}
            reason: {type: string}
        createdAt: {$ref: "#/components/schemas/Time"}
        startedAt: {$ref: "#/components/schemas/TimeOrNull"}
        updatedAt: {$ref: "#/components/schemas/Time"}
        finishedAt: {$ref: "#/components/schemas/TimeOrNull"}
      examples:
        - id: q8VbT2mXk4RzLw
          gameType: number-sort
          status: active
          version: 2
          lobby: main
          visibility: public
          invite: null
          rated: false
          metadata: null
          seats: {host: {id: u7HqN2cWp5LbXe, name: Ada}, guest: null}
          options: {difficulty: easy, levelId: null, level: null, timeLimitSeconds: 3600, blind: false}
          state:
            level: {id: null, name: null, difficulty: easy, par: 1}
            goal: piece_count
            targetPieceCount: 1
            capacities: [3, 3]
            rows: null
            boards: {host: {tubes: [[4, 2], [2]], pieceCount: 3, bestPieceCount: 3, moves: 0, stuck: false}, guest: null}
          drawOffer: null
          rematchOf: null
          deadline: "2027-01-05T11:00:00.000Z"
          result: null
          createdAt: "2027-01-05T10:00:00.000Z"
          startedAt: "2027-01-05T10:00:00.000Z"
          updatedAt: "2027-01-05T10:00:00.000Z"
          finishedAt: null
    Event:
      type: object
      description: |
        It leaves out what doesn't apply. What is hidden from the caller is null.

        | `kind` | Means |
        |---|---|
        | `created`, `started` | the room opened, and play began |
        | `joined`, `left` | a seat changed, in a room for over two |
        | `move`, `draw` | a move, or a draw action; crossed offers show as `accept` |
        | `resigned` | a resignation, a claim, or a ban in a game of over two |
        | `timeout` | a deadline passed |
        | `closed` | an admin, a ban or an erasure decided the game |
        | `time_credited` | the deadline moved, after an outage or a bot's wait |
        | `stalled` | the rules failed at a deadline, so the game waits for a fix |
        | `upgraded` | the game moved to another `rulesVersion` |
        | `finished` | always the last, and a void ending's only event |
      required: [gameId, version, kind, status, at]
      properties:
        gameId: {type: string}
        version: {type: integer}
        kind: {type: string, x-may-grow: true, enum: [created, joined, left, started, move, draw, resigned, timeout, closed, time_credited, stalled, upgraded, finished]}
        status: {$ref: "#/components/schemas/Status"}
        at: {$ref: "#/components/schemas/Time"}
        seat: {$ref: "#/components/schemas/AnySeat"}
        out: {$ref: "#/components/schemas/AnySeat", description: The seat that drops out with this event}
        seats: {$ref: "#/components/schemas/Seats", description: "In `started`: as they stay"}
        move: {description: As a player sends it}
        effect: {description: "What it did: `{merges}` in Number Sort, `{san}` in chess, `{points}` in a trip draft"}
        action: {$ref: "#/components/schemas/DrawAction"}
        millis: {type: integer, description: The time credited}
      examples:
        - {gameId: q8VbT2mXk4RzLw, version: 3, kind: move, status: finishing, at: "2027-01-05T10:00:04.210Z", seat: host, move: {from: 1, to: 0}, effect: {merges: [4, 8]}}

    NumberSortOptions:
      type: object
      description: |
        At most one of `difficulty`, `levelId` and `level`. A `difficulty`, which is `easy` by default, deals a new level that
        nobody sees until the start. A `level` of your own is refused unless the server can prove it solvable.
      properties:
        difficulty: {type: [string, "null"], enum: [easy, medium, hard, null]}
        levelId: {type: [string, "null"], description: "Only admins and service keys can deal an unlisted level; to others it is a 404"}
        unlisted: {type: boolean, description: "The server sets it for an unlisted level, whose `levelId` is null to all but admins until the game starts"}
        level: {anyOf: [{$ref: "#/components/schemas/NewLevel"}, {type: "null"}]}
        timeLimitSeconds: {type: integer, minimum: 2, maximum: 93600, description: "300 by default, and 3,600 alone. Only the daily puzzle has more than 3,600"}
        undo: {type: boolean, description: The server sets it for a solo game of a catalogue level}
        daily: {type: string, format: date, description: The server sets it for an attempt at that day's puzzle}
        blind: {type: [boolean, "null"], description: "Without it, a rated game or a tournament is blind, and any other is not"}
        graceSeconds: {type: [integer, "null"], minimum: 0, maximum: 600, default: 30, description: How long a race of over two goes on after its first solve}
        untimed: {type: boolean, description: "Solo only: the game stays open for a year, whatever `timeLimitSeconds` shows"}
    NumberSortMove:
      type: object
      description: |
        Either `from` and `to`, counted from 0, or `restart`, or `undo`. An illegal move's `reason` is the first that applies of
        `no_such_tube`, `same_tube`, `empty_tube`, `tube_full` and `piece_too_large`. A solver's further move gets
        `already_solved`. An undo gets `nothing_to_undo` at the start, and `no_undo` in a game that has none.
      properties: {from: {type: [integer, "null"]}, to: {type: [integer, "null"]}, restart: {type: boolean}, undo: {type: boolean}}
    NumberSortState:
      type: [object, "null"]
      required: [level, goal, targetPieceCount, capacities, rows, boards]
      properties:
        level:
          type: object
          required: [id, name, difficulty, par]
          properties:
            id: {type: [string, "null"]}
            name: {type: [string, "null"]}
            difficulty: {$ref: "#/components/schemas/Difficulty"}
            par: {type: integer}
        goal: {$ref: "#/components/schemas/Goal"}
        targetPieceCount: {type: [integer, "null"]}
        capacities: {type: array, items: {type: integer}}
        rows: {type: [array, "null"], items: {$ref: "#/components/schemas/Row"}}
        boards:
          type: object
          required: [host, guest]
          properties:
            host: {$ref: "#/components/schemas/Board"}
            guest: {anyOf: [{$ref: "#/components/schemas/Board"}, {type: "null"}]}
          additionalProperties: {$ref: "#/components/schemas/Board"}
        solvers: {type: array, description: "In a race of over two, in the order of solving", items: {$ref: "#/components/schemas/AnySeat"}}
    Board:
      type: object
      required: [tubes, pieceCount, bestPieceCount, moves, stuck]
      properties:
        tubes: {type: [array, "null"], description: Bottom to top; null while hidden, items: {type: array, items: {type: integer}}}
        pieceCount: {type: integer}
        bestPieceCount: {type: integer}
        moves: {type: integer}
        stuck: {type: boolean}
    Goal: {type: string, enum: [piece_count, one_per_tube]}
    Row: {type: [string, "null"], enum: [top, bottom, null]}
    Tube:
      type: object
      required: [capacity]
      properties:
        capacity: {type: integer, minimum: 1, maximum: 12}
        initialPieces: {type: array, items: {type: integer, minimum: 2, maximum: 65536}}
        row: {$ref: "#/components/schemas/Row"}
    NewLevel:
      type: object
      description: |
        It has `targetPieceCount`, or the goal `one_per_tube`. Pieces are powers of two, from the bottom up. The `id`, `name`
        and `difficulty` have up to 200 characters.
      required: [tubes]
      properties:
        id: {type: [string, number, "null"]}
        name: {type: [string, "null"]}
        difficulty: {type: [string, "null"], description: The author's own word}
        listed: {type: [boolean, "null"], description: False has an import add it unlisted}
        goal: {type: [string, "null"], enum: [piece_count, one_per_tube, null]}
        targetPieceCount: {type: [integer, "null"]}
        tubes: {type: array, minItems: 2, maxItems: 12, items: {$ref: "#/components/schemas/Tube"}}
    LevelFile:
      description: "A `NewLevel`, a list of them, or an object with that list as `levels`"
    LevelVerdict:
      type: object
      description: A level that is not `solvable` has a `problem`, and null for the rest.
      required: [status, problem, par, parIsOptimal, traps, luck, solution]
      properties:
        status: {type: string, enum: [solvable, starts_solved, unsolvable, unknown]}
        problem: {type: [string, "null"]}
        par: {type: [integer, "null"]}
        parIsOptimal: {type: [boolean, "null"]}
        difficulty: {type: [string, "null"], enum: [easy, medium, hard, null]}
        traps: {type: [integer, "null"], description: Merges along the solution that put par out of reach; null unless the par is proved}
        luck: {type: [integer, "null"], description: "How many of 100 random games, each twice as long as par, solve it"}
        solution: {type: [array, "null"], items: {$ref: "#/components/schemas/NumberSortMove"}}
    Level:
      type: object
      required: [id, number, listed, name, turkishName, difficulty, label, par, parIsOptimal, goal, targetPieceCount, tubes]
      properties:
        id: {type: string}
        number: {type: integer, description: "Its place in the catalogue, from 1; it never changes"}
        listed: {type: boolean, description: Whether players can see and choose it}
        name: {type: [string, "null"]}
        turkishName: {type: [string, "null"], description: Only a built-in level has one}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        label: {type: [string, "null"], description: The author's word for its difficulty}
        par: {type: integer}
        parIsOptimal: {type: boolean}
        goal: {$ref: "#/components/schemas/Goal"}
        targetPieceCount: {type: [integer, "null"]}
        tubes: {type: array, items: {$ref: "#/components/schemas/Tube"}}

    ChessOptions:
      type: object
      description: |
        A `fen` needs its first four fields. A missing halfmove clock is 0, and a missing or zero move number is 1. An EPD
        record's counters are `hmvc` and `fmvn`.

        A position is refused if a side lacks its one king or has more men than promotions could give it, if a pawn stands on an
        end rank, if the waiting side is in check or three pieces give check, if a castling right or the en-passant square
        doesn't match the board, or if the game is already over. Hakem checks no further whether it could be reached.
      properties:
        baseSeconds: {type: integer, minimum: 2, maximum: 10800, default: 180}
        incrementSeconds: {type: [integer, "null"], minimum: 0, maximum: 180, default: 2}
        daysPerMove: {type: [integer, "null"], minimum: 1, maximum: 14, description: "Each move has this long afresh, whatever the seconds say"}
        hostColor: {type: string, enum: [white, black, random], default: white}
        fen: {type: [string, "null"], description: A FEN or an EPD record; missing counters are filled in}
    ChessMove:
      type: object
      description: |
        A pawn that reaches the last rank without a `promotion` is refused with the reason `promotion_required`, and any other
        illegal move with `illegal`.
      required: [from, to]
      properties: {from: {type: string}, to: {type: string}, promotion: {type: string, enum: [q, r, b, "n"]}}
    ChessState:
      type: [object, "null"]
      description: |
        `legalMoves` are sorted, written as `e2e4` or `e7e8q`, and empty once the board or a clock has ended the game. `fen`
        names an en-passant square only when that capture is legal.

        | A result's `reason` | Outcome |
        |---|---|
        | `checkmate` | a win, even if the move also brings a draw |
        | `stalemate` | a draw |
        | `insufficient_material` | a draw: bare kings, a lone knight, or bishops all on one colour |
        | `repetition` | a draw at a position's third appearance |
        | `fifty_moves` | a draw after 100 plies without a capture or pawn move |
        | `timeout` | a win, or a draw if the other side couldn't mate |
        | `aborted` | void: a flag fell before that player's first move |
      required: [fen, white, turn, check, legalMoves, clocks]
      properties:
        fen: {type: string}
        white: {$ref: "#/components/schemas/Seat"}
        turn: {$ref: "#/components/schemas/Seat"}
        check: {type: boolean}
        legalMoves: {type: array, items: {type: string}}
        clocks:
          type: object
          description: Milliseconds left, as of `updatedAt`
          required: [host, guest]
          properties: {host: {type: integer}, guest: {type: integer}}

    ScoreDuelOptions:
      type: object
      properties:
        title: {type: [string, "null"], maxLength: 100}
        maxScore: {type: [integer, "null"], minimum: 0}
        timeLimitSeconds: {type: integer, minimum: 2, maximum: 3600, default: 300}
    ScoreDuelMove:
      type: object
      description: |
        Exactly one of these. It replaces the sender's `live`, `final`, `gameState` or `lastMove` in the state, which every
        viewer sees. Numbers are whole, from 0 to 2^53 - 1. A score above `maxScore` is refused as `score_out_of_range`, and any
        move after the sender's final score as `already_submitted`. The limit on moves never refuses a final score.
      properties:
        liveSubmission: {$ref: "#/components/schemas/LiveScore"}
        scoreSubmission: {$ref: "#/components/schemas/FinalScore"}
        gameState: {type: object, additionalProperties: true, description: Up to 16 KiB}
        move: {type: string, maxLength: 64}
    LiveScore:
      type: [object, "null"]
      required: [score]
      properties: {score: {type: integer, minimum: 0}, round: {type: [integer, "null"], minimum: 0}}
    FinalScore:
      type: [object, "null"]
      required: [score]
      properties:
        score: {type: integer, minimum: 0}
        roundsWon: {type: [integer, "null"], minimum: 0}
        durationMs: {type: [integer, "null"], minimum: 0}
    ScoreDuelState:
      type: [object, "null"]
      required: [seats]
      properties:
        seats:
          type: object
          required: [host, guest]
          properties: {host: {$ref: "#/components/schemas/Progress"}, guest: {$ref: "#/components/schemas/Progress"}}
    Progress:
      type: object
      required: [live, final, gameState, lastMove]
      properties:
        live: {$ref: "#/components/schemas/LiveScore"}
        final: {$ref: "#/components/schemas/FinalScore"}
        gameState: {type: [object, "null"], additionalProperties: true}
        lastMove: {type: [string, "null"]}

    MaxPerDay: {type: integer, minimum: 1, maximum: 12, default: 4}
    NewPlace:
      type: object
      description: |
        Entries with one `id` are one place, so a reply's stops can be sent back as they are. The types `museum`, `park`,
        `viewpoint`, `valley`, `historical_site`, `church`, `cave` and `underground_city` have no rule of their own. An unknown
        type is treated like them, and named in `warnings`. In a type, case is ignored, and `-`, `_` and a space are the same.
      required: [name, type]
      properties:
        id: {type: string, maxLength: 200, description: By default the name}
        name: {type: string, maxLength: 200}
        type: {type: string, maxLength: 200}
        score: {type: [number, "null"], minimum: 0, maximum: 1000000000, default: 1}
    Place:
      type: object
      required: [id, name, type, score]
      properties:
        id: {type: string}
        name: {type: string}
        type: {type: string}
        score: {type: number}
        timeBlock: {type: string, enum: [sunrise, daytime], description: Of a stop}
    Days:
      type: array
      items:
        type: object
        required: [day, stops]
        properties: {day: {type: integer}, stops: {type: array, items: {$ref: "#/components/schemas/Place"}}}
    Trip:
      type: object
      required: [startPoint, days, rejected, warnings, score]
      properties:
        startPoint: {anyOf: [{$ref: "#/components/schemas/Place"}, {type: "null"}]}
        days: {$ref: "#/components/schemas/Days"}
        rejected:
          type: array
          items:
            type: object
            required: [day, place, rule]
            properties:
              day: {type: [integer, "null"]}
              place: {$ref: "#/components/schemas/Place"}
              rule: {type: string, enum: [excluded, repeated, limited, fixed_time, day_full]}
        warnings: {type: array, items: {type: string}}
        score: {type: number}
    TripDraftOptions:
      type: object
      properties:
        days: {type: integer, minimum: 1, maximum: 7, default: 3}
        maxPerDay: {$ref: "#/components/schemas/MaxPerDay"}
        turnSeconds: {type: integer, minimum: 2, maximum: 600, default: 30}
        firstPick: {$ref: "#/components/schemas/Seat"}
    TripDraftMove:
      type: object
      description: |
        A `place` with its `day`, a `startPoint`, or a `pass`. An illegal pick's `reason` is the first that applies of
        `no_such_place`, `no_such_day`, `taken`, `excluded`, `repeated`, `limited`, `fixed_time` and `day_full`. For a start
        point they are `no_such_place`, `taken`, `not_a_hotel` and `has_start_point`.
      properties: {place: {type: string}, day: {type: [integer, "null"]}, startPoint: {type: string}, pass: {type: [boolean, "null"]}}
    TripDraftState:
      type: [object, "null"]
      required: [pool, trips]
      properties:
        turn: {$ref: "#/components/schemas/SeatOrNull"}
        pool: {type: array, items: {$ref: "#/components/schemas/Place"}}
        trips:
          type: object
          required: [host, guest]
          properties: {host: {$ref: "#/components/schemas/DraftedTrip"}, guest: {$ref: "#/components/schemas/DraftedTrip"}}
        missLimit: {type: integer, description: "How many missed picks in a row end a player's draft: 2, or 1 under the first rules"}
    DraftedTrip:
      type: object
      required: [startPoint, days, score, done]
      properties:
        startPoint: {anyOf: [{$ref: "#/components/schemas/Place"}, {type: "null"}]}
        days: {$ref: "#/components/schemas/Days"}
        score: {type: integer}
        done: {type: boolean}
        missed: {type: [integer, "null"], description: "The picks just missed in a row; null under the first rules"}

    ExternalId: {type: string, minLength: 1, maxLength: 255, description: "Your own id for a user; the same as an outside provider's `sub`"}
    ServiceKey:
      type: object
      required: [id, name, createdAt]
      properties: {id: {type: string}, name: {type: string}, createdAt: {$ref: "#/components/schemas/Time"}}
    NewServiceKey:
      type: object
      required: [id, name, key]
      properties: {id: {type: string}, name: {type: string}, key: {type: string, description: A bearer token that never expires}}
    AdminAction:
      type: object
      description: |
        It is stored in the same transaction as its action. Its `target` is the id of the player, game, tournament, level or
        key. Its `note` is the admin's own, or else a detail of the action: a name, a change of name as `old → new`, a role, a
        blocked word, or how many levels were new. Renaming or erasing one's own account makes no entry, and nor does
        force-closing a game that has already ended.
      required: [id, at, admin, action, target, note]
      properties:
        id: {type: string}
        at: {$ref: "#/components/schemas/Time"}
        admin: {$ref: "#/components/schemas/Occupant"}
        byKey: {type: boolean, description: Whether `admin` is a service key}
        action: {type: string, x-may-grow: true, enum: [force_close, view_as, publish_package, choose_version, withdraw_package, upgrade_games, ban, unban, rename, annul, dismiss_report, password_link, block_word, unblock_word, role, delete_player, import_levels, rename_level, list_level, unlist_level, create_key, revoke_key, issue_token, arrange_game, create_tournament, start_tournament, pause_tournament, resume_tournament, cancel_tournament, remove_entrant, correct_result]}
        target: {type: [string, "null"]}
        targetPlayer: {anyOf: [{$ref: "#/components/schemas/Occupant"}, {type: "null"}]}
        targetGame: {anyOf: [{$ref: "#/components/schemas/Game"}, {type: "null"}]}
        note: {type: [string, "null"]}
    Report:
      type: object
      required: [gameId, attempts, lastError, nextAttemptAt, createdAt]
      properties:
        id: {type: string, description: Its `webhook-id`}
        type: {type: string, description: "Its kind, such as `game.finished`"}
        gameId: {type: [string, "null"], description: "Null for a tournament's"}
        tournamentId: {type: [string, "null"]}
        attempts: {type: integer}
        lastError: {type: [string, "null"]}
        nextAttemptAt: {$ref: "#/components/schemas/Time"}
        createdAt: {$ref: "#/components/schemas/Time"}
    Metrics:
      type: object
      description: |
        `commands`, `moves` and `droppedReaders` are totals since the node started. `batchSize` is the mean of the last 5 to 10
        s, or since the last request if that is longer ago.
      required: [at, games, commands, moves, moveLatencyMs, batchSize, queueDepth, sockets, droppedReaders, oldestFinishingSeconds, webhookBacklog]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        games: {type: object, description: By status, additionalProperties: {type: integer}}
        commands: {type: object, description: "By `ok` or an error's code", additionalProperties: {type: integer}}
        moves: {type: integer}
        moveLatencyMs: {type: object, required: [p50, p99], properties: {p50: {type: number}, p99: {type: number}}}
        batchSize: {type: number}
        queueDepth: {type: integer}
        sockets: {type: integer}
        droppedReaders: {type: integer}
        oldestFinishingSeconds: {type: number}
        webhookBacklog: {type: integer}

    MessageId: {type: [string, number], description: A socket's reply repeats the message's own}
    SendAuth:
      type: object
      required: [type, token]
      properties: {type: {type: string, enum: [auth]}, id: {$ref: "#/components/schemas/MessageId"}, token: {type: string}}
    SendSubscribe:
      type: object
      required: [type, gameId]
      properties:
        type: {type: string, enum: [subscribe]}
        id: {$ref: "#/components/schemas/MessageId"}
        gameId: {type: string}
        presence: {type: boolean, description: "The snapshot then has `presence`, and changes to it are pushed"}
        chat: {type: boolean, description: "The snapshot then has `chat`, and new messages are pushed until an hour after the end"}
        lean: {type: boolean, description: Events may then come as `patch`}
        since: {type: [integer, "null"], minimum: 0, description: The last version that the client has}
        invite: {type: string}
      examples: [{type: subscribe, id: 1, gameId: q8VbT2mXk4RzLw, since: 2}]
    SendUnsubscribe:
      type: object
      required: [type, gameId]
      properties: {type: {type: string, enum: [unsubscribe]}, id: {$ref: "#/components/schemas/MessageId"}, gameId: {type: string}}
    SendMove:
      type: object
      required: [type, gameId, move]
      properties:
        type: {type: string, enum: [move]}
        id: {$ref: "#/components/schemas/MessageId"}
        gameId: {type: string}
        move: {$ref: "#/components/schemas/Move"}
        key: {$ref: "#/components/schemas/Key"}
        seen: {$ref: "#/components/schemas/Seen"}
      examples: [{type: move, id: 2, gameId: q8VbT2mXk4RzLw, move: {from: 1, to: 0}, key: first}]
    SendSubscribeLobby:
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [subscribe_lobby]}
        id: {$ref: "#/components/schemas/MessageId"}
        lobby: {type: string, minLength: 1, maxLength: 64, description: "Without it, every lobby"}
        maxPlayers: {type: integer, minimum: 1, description: Only games of at most so many seats}
    SendBare:
      type: object
      required: [type]
      properties: {type: {type: string, enum: [unsubscribe_lobby, ping]}, id: {$ref: "#/components/schemas/MessageId"}}
    SocketAck:
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [ack]}
        id: {$ref: "#/components/schemas/MessageId"}
        version: {type: integer, description: Of a move's event}
        replayed: {type: boolean}
      examples: [{type: ack, id: 2, version: 3}]
    SocketSnapshot:
      type: object
      required: [type, game, missed]
      properties:
        type: {type: string, enum: [snapshot]}
        id: {$ref: "#/components/schemas/MessageId"}
        game: {$ref: "#/components/schemas/Game"}
        presence: {$ref: "#/components/schemas/Presence"}
        chat: {type: array, description: "The last 50 messages that you may read, oldest first", items: {$ref: "#/components/schemas/ChatMessage"}}
        missed: {type: [array, "null"], description: Null when there are too many, items: {$ref: "#/components/schemas/Event"}}
    SocketPong:
      type: object
      required: [type, at]
      properties: {type: {type: string, enum: [pong]}, id: {$ref: "#/components/schemas/MessageId"}, at: {$ref: "#/components/schemas/Time"}}
    SocketEvent:
      type: object
      required: [type, event, game]
      properties: {type: {type: string, enum: [event]}, event: {$ref: "#/components/schemas/Event"}, game: {$ref: "#/components/schemas/Game"}}
    SocketPatch:
      type: object
      description: |
        Stands for the `event` of a move in a game that stays active. To get the new game, apply `patch`, and set `version` and
        `updatedAt`. In a patch, an object changes only the fields, or the array indexes, that it names:
        `{"tubes": {"0": [[8, 4]]}, "moves": 5}` makes the first tube `[8, 4]`, and `moves` 5.
      required: [type, gameId, version, after, seat, move, patch]
      properties:
        type: {type: string, enum: [patch]}
        gameId: {type: string}
        version: {type: integer}
        after: {type: integer, description: "The event's `at`, and the game's new `updatedAt`, in milliseconds since the old"}
        seat: {$ref: "#/components/schemas/AnySeat"}
        move: {description: As in the event}
        effect: {description: As in the event}
        patch: {description: "What else has changed in the game since its last `event` or `patch`. An object patches members or items, and `[value]` or a plain value replaces"}
    SendUnsubscribeTournament:
      type: object
      required: [type, tournamentId]
      properties: {type: {type: string, enum: [unsubscribe_tournament]}, id: {$ref: "#/components/schemas/MessageId"}, tournamentId: {type: string}}
    SendSubscribeTournament:
      type: object
      description: |
        With `mine`, the caller's matches, a new round, a pause and the end are pushed at once. Other tables' results are too,
        until the socket has been sent 24 kB in a round, or in one of its arena games. Each push then waits three times as long
        as the last, from 2 s, so that a round of 256 costs a phone under 100 kB. Before the start, the wait is 10 s at most.

        In either view, changes within 0.2 s may come as one, a game's frames go first, and a slow reader gets only the newest.
        A whole tournament comes at up to 256 KiB a second. After one of over 8 KiB, the server sends a WebSocket ping and holds
        the next until the pong.
      required: [type, tournamentId]
      properties:
        type: {type: string, enum: [subscribe_tournament]}
        id: {$ref: "#/components/schemas/MessageId"}
        tournamentId: {type: string}
        invite: {type: string, description: Of a private tournament}
        view: {type: string, enum: [whole, mine], default: whole, description: "With `mine`, `entrants` has only the top ten and the caller, and `matches` only the caller's"}
    SocketTournament:
      type: object
      required: [type, tournament]
      properties: {type: {type: string, enum: [tournament]}, tournament: {$ref: "#/components/schemas/Tournament"}}
    SocketNotice:
      type: object
      required: [type, notice]
      properties: {type: {type: string, enum: [notice]}, notice: {$ref: "#/components/schemas/Notice"}}
    SocketTurn:
      type: object
      required: [type, gameId, version]
      properties: {type: {type: string, enum: [turn]}, gameId: {type: string}, version: {type: integer}}
    SocketChat:
      type: object
      description: |
        Each message comes once and in order. These pushes go on after the `finished` event, until an hour after the end or an
        `unsubscribe`. A socket keeps the chats of 100 games (`hakem.limits.subscriptions`), and then drops that of the oldest
        finished one. When the game is decided or your room changes, earlier messages of the other room are not pushed, so list
        them.
      required: [type, gameId, message]
      properties: {type: {type: string, enum: [chat]}, gameId: {type: string}, message: {$ref: "#/components/schemas/ChatMessage"}}
    SocketPresence:
      type: object
      required: [type, gameId, online, watchers]
      properties:
        type: {type: string, enum: [presence]}
        gameId: {type: string}
        online: {type: array, items: {$ref: "#/components/schemas/AnySeat"}}
        watchers: {type: integer}
    SocketNews:
      type: object
      required: [type, game]
      properties: {type: {type: string, enum: [started, seated, rematch_ended]}, game: {$ref: "#/components/schemas/Game"}}
    SocketGame:
      type: object
      required: [type, game]
      properties: {type: {type: string, enum: [lobby, matched, rematch]}, game: {$ref: "#/components/schemas/Game"}}
