import type { Preferences } from "./account/account.ts";

/** Patterns for the names of each region's time zones, old aliases included. */
const zones = {
  US: "US/.+|Navajo|EST5EDT|CST6CDT|MST7MDT|PST8PDT|Pacific/(Honolulu|Johnston|Guam|Saipan|Pago_Pago|Samoa)|America/((Indiana|Kentucky|North_Dakota)/.+|New_York|Detroit|Chicago|Menominee|Denver|Boise|Shiprock|Phoenix|Los_Angeles|Anchorage|Juneau|Sitka|Metlakatla|Yakutat|Nome|Adak|Atka|Indianapolis|Fort_Wayne|Knox_IN|Louisville|Puerto_Rico|St_Thomas|Virgin)",
  CA: "Canada/.+|America/(Toronto|Montreal|Nipigon|Thunder_Bay|Vancouver|Edmonton|Yellowknife|Winnipeg|Rainy_River|Regina|Swift_Current|Halifax|Glace_Bay|Moncton|Goose_Bay|St_Johns|Blanc-Sablon|Atikokan|Coral_Harbour|Iqaluit|Pangnirtung|Resolute|Rankin_Inlet|Cambridge_Bay|Inuvik|Creston|Dawson_Creek|Fort_Nelson|Whitehorse|Dawson)",
  AU: "Australia/.+|Antarctica/Macquarie",
  NZ: "Pacific/(Auckland|Chatham)|NZ|NZ-CHAT",
  IE: "Europe/Dublin|Eire",
  GB: "Europe/(London|Belfast)|GB|GB-Eire",
  CN: "Asia/(Shanghai|Chongqing|Chungking|Harbin|Urumqi|Kashgar)|PRC",
  TW: "Asia/Taipei|ROC",
  HK: "Asia/Hong_Kong|Hongkong",
  JP: "Asia/Tokyo|Japan",
  MO: "Asia/Maca[ou]",
  SG: "Asia/Singapore|Singapore",
  MY: "Asia/(Kuala_Lumpur|Kuching)",
};
const patterns = Object.entries(zones).map(([region, names]) => [region, new RegExp(`^(?:${names})$`, "i")] as const);

/** The user's ISO 3166 code. The time zone gives it only if they chose none. People write UK for GB. */
export function regionOf({ region, timeZone }: Pick<Preferences, "region" | "timeZone">): string | null {
  return region?.toUpperCase().replace("UK", "GB") ?? patterns.find(([, names]) => names.test(timeZone))?.[0] ?? null;
}
