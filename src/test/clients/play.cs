// Sends the models that were generated for Unity, each with a 0 in it. Their own transport needs Unity, so this posts them.
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Org.OpenAPITools.Model;

var http = new HttpClient { BaseAddress = new Uri(args[0]) };
var ada = (string)Post("/api/auth/register", new { name = "Ada " + Random.Shared.Next(), password = Guid.NewGuid() })["token"];
http.DefaultRequestHeaders.Add("Authorization", "Bearer " + ada);

var solo = Create("number-sort", new NumberSortOptions(levelId: "1"), NewGame.OpponentEnum.None);
Post($"/api/games/{solo["id"]}/move", new NumberSortMove(restart: true));
var zeroes = 0;
while (solo["result"].Type == JTokenType.Null)
{
    var move = Read(http.GetAsync($"/api/games/{solo["id"]}/hint").Result)["move"].ToObject<NumberSortMove>();
    zeroes += move.From == 0 || move.To == 0 ? 1 : 0;
    solo = Post($"/api/games/{solo["id"]}/move", move)["game"];
}
Check("a move used the first tube", zeroes > 0);

var chess = Create("chess", new ChessOptions(incrementSeconds: 0), NewGame.OpponentEnum.Human);
Check("chess has no increment", (int)chess["options"]["incrementSeconds"] == 0);
var cup = Post("/api/tournaments", new NewTournament(name: "A cup", gameType: "chess", breakSeconds: 0));
Check("the tournament has no break", (int)cup["breakSeconds"] == 0);
Check("a trip's first day is sent", Json(new TripDraftMove(place: "p", day: 0)).Contains("\"day\":0"));
Check("blind is left to the server", !Json(new NumberSortOptions()).Contains("\"blind\":false"));
Check("a renamed level stays listed", !Json(new EditLevelRequest(name: "New")).Contains("false"));
Console.WriteLine("C#: solved a level, and kept every 0");

JToken Create(string type, object options, NewGame.OpponentEnum opponent) =>
    Post("/api/games", new NewGame(type, JObject.FromObject(options).ToObject<Dictionary<string, object>>(), opponent: opponent));

JToken Post(string path, object model) =>
    Read(http.PostAsync(path, new StringContent(Json(model), Encoding.UTF8, "application/json")).Result);

static string Json(object model) => JsonConvert.SerializeObject(model);

static JToken Read(HttpResponseMessage reply)
{
    var body = reply.Content.ReadAsStringAsync().Result;
    Check(body, reply.IsSuccessStatusCode);
    return JToken.Parse(body);
}

static void Check(string what, bool holds)
{
    if (!holds) throw new InvalidOperationException("Failed: " + what);
}
