import { NEWERA, resource } from "./config.ts";

/** The fields of all item types together. Each type has those that template.json gives it. */
interface ItemSystem {
  casperObjectId: string | number;
  level: number;
  school: string;
  castType?: string;
  energyCost: number;
  quantity?: number;
  stored?: boolean;
  enchanted?: boolean;
  isRecipe?: boolean;
  selectedClass: string;
  // Derived
  form?: string;
  concentrated?: boolean;
  classId?: string;
  listDisplayName?: string;
}

const GEAR = ["Item", "Melee Weapon", "Ranged Weapon", "Armor", "Shield", "Potion", "Phone"];

export class NewEraItem extends Item {
  declare system: ItemSystem;

  get isMagic(): boolean {
    return this.type === "Spell" || this.type === "Enchantment";
  }

  get isGear(): boolean {
    return GEAR.includes(this.type) && !this.system.isRecipe;
  }

  override prepareDerivedData(): void {
    const { system } = this;
    if (this.isMagic) {
      system.form = NEWERA.schoolToFormMapping[system.school];
      system.concentrated = system.castType === "F";
      this.img = resource(system.form && system.form !== "genericCast" ? system.form : "metamagic");
    } else if (this.type === "Class") {
      system.classId = system.selectedClass.toLowerCase();
      this.name = `Level ${system.level} ${system.selectedClass}`;
    } else if (this.isGear) {
      system.listDisplayName = (system.quantity ?? 1) > 1 ? `${this.name} x${system.quantity}` : this.name;
    }
  }

  /** As in the real system, the catalogue id decides: names and flags are not compared. */
  canStackWith(other: NewEraItem): boolean {
    const stackable = ({ system }: NewEraItem) => system.quantity !== undefined && !system.enchanted;
    return (
      other !== this &&
      other.type === this.type &&
      [this, other].every(stackable) &&
      Boolean(this.system.casperObjectId) &&
      other.system.casperObjectId === this.system.casperObjectId
    );
  }
}
