import type { Place } from "../../colour/places";
import { artRows } from "./art-rows";

export interface Skyline {
  /**
   * The rows above the level, from the top down. A short window shows only the last ones. Land is
   * filled with "%".
   */
  readonly above: readonly string[];
  readonly below: string;
}

export const LAND = "%";

const skyline = (art: string, below: string): Skyline => ({ above: artRows(art), below });

/** A skyline repeats from left to right. None has a letter, which could be taken for an actor. */
export const SKYLINES: Readonly<Record<Place, Skyline>> = {
  meadow: skyline(
    String.raw`
                      .--.                      
    .-.              (    ).                    
   (___)__            '---''         %%%%       
         %%%%%%            .-.     %%%%%%%%     
 %%%   %%%%%%%%%%   %%%%  (___)  %%%%%%%%%%%%   
`,
    " '' ' '''  ' ",
  ),
  caves: skyline(
    String.raw`
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%%%%\/%%%%%%%%\%%/%%%%%%\/%%%%%%\%%/%
 \/    \%%/    \/   \/     \%%/  \/  
`,
    "_/\\___/\\/\\____",
  ),
  ice: skyline(
    String.raw`
   *          .        *        .        
        .           /\       *       .   
  .        *       /%%\   .             *
     /%%\      .  /%%%%\     *  /%%\  .  
 * /%%%%%%\  /%%%%%%%%%%%\    /%%%%%%\   
`,
    "\\/'\\/\\/''\\/'",
  ),
  sky: skyline(
    String.raw`
            \ | /                          
           -- * --         %%%%            
            / | \       %%%%%%%%%          
    %%%%            -.-            %%%     
 %%%%%%%%%%   %%%%%      -.-    %%%%%%%%%  
`,
    "   (___)       (__)__)     ",
  ),
  "ghost-house": skyline(
    String.raw`
     .-.             .           .      .  
    (  (      /\          /\               
.    '-'     /%%\   .    /%%\     .        
  /%%%%\    /%%%%\  ^.^ /%%%%\        .-.  
 /%%++%%\|||%++%%++|||||%%++%%|+|+|+ (' ') 
`,
    "|__|___|_",
  ),
  castle: skyline(
    String.raw`
     |>                            
   %%|%%%%                         
   %%%%%%%                         
   %%%++%%   %%  %%  %%  %%  %%  %%
%%%%%%%%%%%%%%%%++%%%%%%%%%%%%%%%%%
`,
    "~^~~-~^^~-",
  ),
  home: skyline(
    String.raw`
      |>             -.-                        
     /%\                   -.-                  
  |> %%% |>                                     
 /%\ %%% /%\             \ _|_ /      %%%%      
 %%%%%++%%%%  %%%%%%   -- /   \ --  %%%%%%%%%   
`,
    "' ''  ' '' ",
  ),
  shop: skyline(
    String.raw`
%%%%%%%%%%%%
%%%%%%%    %
%%%%%%%    %
%%    %%%%%%
%%    %%%%%%
`,
    "__|___",
  ),
};
