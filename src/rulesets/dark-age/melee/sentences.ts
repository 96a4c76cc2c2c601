import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences, type Words } from '../../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    charging: () => 'charging',
    sweptBefore: (count: number) => `${english.counted(count, 'enemy', 'enemies')} earlier in the arc`,
    sweepStops: (next: Name) => `The sweep stops before ${next}, since no PW is left`,
    notInContact: (mark: Name, distance: number, weapon: Name) =>
      `${mark} is ${english.inches(distance)} away, and ${weapon} needs contact`,
    charges: (who: Name, target: Name, weapons: Name[]) =>
      `${who} charges ${target}${weapons.length > 0 ? ` with ${english.listOf(weapons)}` : ''}`,
    chargesFromAfar: (who: Name) => `${who} stops short of contact, and so attacks only once`,
    stopsShort: (who: Name, target: Name, gap: number, reach: number) =>
      `${who} would stop ${english.inches(gap)} from ${target}, and must ${reach > 0 ? `come within ${english.inches(reach)}` : 'end in contact'}`,
    noWayRound: (fault: Words, target: Name, hasReach: boolean) =>
      `${fault}; nor does any other path lead ${hasReach ? 'within reach of' : 'into contact with'} ${target} in one move`,
    alreadyTouches: (who: Name, target: Name) => `${who} already touches ${target}, and so cannot charge it`,
    alreadyCharged: (who: Name, target: Name) =>
      `${who} bears a reach weapon and has already charged ${target} this round`,
  },
  {
    charging: () => 'нападение',
    sweptBefore: (count) => `${count + 1}-я цель арочной атаки`,
    sweepStops: (next) => `Арочная атака не доходит до модели ${next}: сила оружия упала до нуля`,
    notInContact: (mark, distance, weapon) =>
      `До цели ${mark} — ${russian.inches(distance)}, а ${weapon} бьёт только вплотную`,
    charges: (who, target, weapons) => `${who} нападает на цель ${target}${russian.aside(russian.listOf(weapons))}`,
    chargesFromAfar: (who) => `${who} не доходит вплотную и потому атакует только раз`,
    stopsShort: (who, target, gap, reach) =>
      `${who} остановится в ${russian.inches(gap)} от цели ${target}, а нужно ${reach > 0 ? `не дальше ${russian.inches(reach)}` : 'вплотную'}`,
    noWayRound: (fault, target, hasReach) =>
      `${fault}; в обход за одно перемещение тоже не подойти к цели ${target} ${hasReach ? 'на расстояние удара' : 'вплотную'}`,
    alreadyTouches: (who, target) => `${who} уже стоит вплотную к цели ${target} и не может на неё напасть`,
    alreadyCharged: (who, target) => `Модель ${who} с длинным оружием уже нападала на цель ${target} в этом раунде`,
  },
);
