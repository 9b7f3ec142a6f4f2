package dev.hakem.games.tripdraft.rules;

import java.util.List;

/** Real places of the region. The scores are illustrative: they are nobody's ratings. */
final class Cappadocia {
    static final List<Place> PLACES = List.of(
            Place.of("goreme-open-air-museum", "Göreme Açık Hava Müzesi", "museum", 9),
            Place.of("zelve-open-air-museum", "Zelve Açık Hava Müzesi", "museum", 8),
            Place.of("guray-museum", "Güray Müze", "museum", 5),
            Place.of("hacibektas-museum", "Hacıbektaş Müzesi", "museum", 5),
            Place.of("uchisar-castle", "Uçhisar Kalesi", "viewpoint", 9),
            Place.of("ortahisar-castle", "Ortahisar Kalesi", "viewpoint", 6),
            Place.of("three-beauties", "Üç Güzeller", "viewpoint", 6),
            Place.of("lovers-hill", "Aşıklar Tepesi", "viewpoint", 6),
            Place.of("pasabag-valley", "Paşabağ Vadisi", "valley", 8),
            Place.of("ihlara-valley", "Ihlara Vadisi", "valley", 9),
            Place.of("devrent-valley", "Devrent Vadisi", "valley", 6),
            Place.of("pigeon-valley", "Güvercinlik Vadisi", "valley", 7),
            Place.of("love-valley", "Aşk Vadisi", "valley", 7),
            Place.of("red-valley", "Kızılçukur Vadisi", "valley", 8),
            Place.of("rose-valley", "Güllüdere Vadisi", "valley", 7),
            Place.of("soganli-valley", "Soğanlı Vadisi", "valley", 6),
            Place.of("derinkuyu", "Derinkuyu Yeraltı Şehri", "underground_city", 9),
            Place.of("kaymakli", "Kaymaklı Yeraltı Şehri", "underground_city", 8),
            Place.of("ozkonak", "Özkonak Yeraltı Şehri", "underground_city", 5),
            Place.of("dark-church", "Karanlık Kilise", "church", 8),
            Place.of("tokali-church", "Tokalı Kilise", "church", 7),
            Place.of("cavusin-church", "Çavuşin Kilisesi", "church", 5),
            Place.of("el-nazar-church", "El Nazar Kilisesi", "church", 4),
            Place.of("selime-monastery", "Selime Manastırı", "cave", 7),
            Place.of("keslik-monastery", "Keşlik Manastırı", "cave", 4),
            Place.of("saruhan", "Saruhan Kervansarayı", "historical_site", 5),
            Place.of("mustafapasa", "Mustafapaşa", "historical_site", 6),
            Place.of("sobesos", "Sobesos Antik Kenti", "historical_site", 4),
            Place.of("goreme-national-park", "Göreme Tarihî Millî Parkı", "park", 7),
            Place.of("seten", "Seten Restaurant", "restaurant", 7),
            Place.of("dibek", "Dibek Restaurant", "restaurant", 7),
            Place.of("topdeck", "Topdeck Cave Restaurant", "restaurant", 7),
            Place.of("pumpkin", "Pumpkin Göreme", "restaurant", 7),
            Place.of("ziggy", "Ziggy Cafe", "cafe", 7),
            Place.of("cafe-safak", "Cafe Şafak", "cafe", 7),
            Place.of("kings-coffee", "King's Coffee", "cafe", 7),
            Place.of("goreme-balloon", "Göreme Balon Turu", "hot_air_balloon", 9),
            Place.of("soganli-balloon", "Soğanlı Balon Turu", "hot_air_balloon", 7),
            Place.of("sultan-cave-suites", "Sultan Cave Suites", "hotel", 7),
            Place.of("museum-hotel", "Museum Hotel", "hotel", 7),
            Place.of("argos", "Argos in Cappadocia", "hotel", 7),
            Place.of("kelebek", "Kelebek Special Cave Hotel", "hotel", 7));

    private Cappadocia() {}
}
